import { optimalProblem, type Range, rangeProblem, sizeOf } from "@halve/core";
import { fileSizeProblem } from "@halve/core/input";
import { decode } from "./decode.ts";
import { layoutAround, layoutOfPicks } from "./layout.ts";
import { isListOfPicks } from "./list.ts";
import { PicksProblem, problemOn } from "./problem.ts";
import { type Reading, read, refusalOf, type Subject } from "./read.ts";

const picks: Subject = {
  noun: "pick",
  allowsHeading: true,
  isList: isListOfPicks,
  layoutOf: layoutOfPicks,
  layoutAround,
  onSlip: ({ line, cause }) => {
    throw problemOn(line, cause);
  },
};

const NO_PICKS = "There are no picks: every count is zero or blank.";

/**
 * Reads a class's picks, or `number,count` rows, from a file's bytes or from pasted text.
 * `column` is a heading, a letter or a position. "A,B" is numbers and counts, "A,none" has no
 * counts, and "all" takes every number.
 */
export function readPicks(source: Uint8Array | string, range: Range, column?: string): Reading {
  const problem =
    fileSizeProblem(source.length) ?? rangeProblem(range) ?? optimalProblem(sizeOf(range));
  if (problem !== null) return refusalOf(new PicksProblem(problem));
  try {
    const reading = read(
      typeof source === "string" ? source : decode(source),
      range,
      picks,
      column,
    );
    const isEmpty = reading.ok && reading.weights.every((weight) => weight === 0);
    return isEmpty ? refusalOf(new PicksProblem(NO_PICKS), reading.preview) : reading;
  } catch (error) {
    return refusalOf(error);
  }
}
