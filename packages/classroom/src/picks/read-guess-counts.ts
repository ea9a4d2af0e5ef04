import type { Range } from "@halve/core";
import { layoutOfGuessCounts } from "./layout.ts";
import { isListOfGuessCounts } from "./list.ts";
import { type Reading, read, type Subject } from "./read.ts";
import type { Slip } from "./tally.ts";

/**
 * Reads how many guesses each game took. They are typed as a class calls them out, so a slip
 * spoils no other entry: it is left out, and goes to `onSlip`. `column` is as for `readPicks`.
 */
export function readGuessCounts(
  text: string,
  range: Range,
  onSlip: (slip: Slip) => void,
  column?: string,
): Reading {
  const games: Subject = {
    noun: "game",
    allowsHeading: false,
    isList: isListOfGuessCounts,
    layoutOf: layoutOfGuessCounts,
    layoutAround: (_, numbers) => ({ numbers, counts: null }),
    onSlip,
  };
  return read(text, range, games, column);
}
