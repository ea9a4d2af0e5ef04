export { type Preview, type PreviewColumn, type Reading, readGuessCounts } from "./read.ts";
export { decode, readPicks } from "./read-picks.ts";
export type { Slip } from "./tally.ts";
