export { type PicksReading, type Preview, type PreviewColumn, readGuessCounts } from "./read.ts";
export { decode, readPicks } from "./read-picks.ts";
export type { BadEntry } from "./tally.ts";
