export type { Preview, PreviewColumn, Reading } from "./read.ts";
export { readGuessCounts } from "./read.ts";
export { decode, readPicks } from "./read-picks.ts";
export type { Slip } from "./tally.ts";
