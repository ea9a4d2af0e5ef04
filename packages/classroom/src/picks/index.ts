export { decode } from "./decode.ts";
export type { Preview, PreviewColumn } from "./preview.ts";
export type { Reading } from "./read.ts";
export { readGuessCounts } from "./read-guess-counts.ts";
export { readPicks } from "./read-picks.ts";
export type { Slip } from "./tally.ts";
