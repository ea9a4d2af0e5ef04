import { contracts, isRight, plainSubject, record } from "@halve/core/check";
import { search as neverEnds } from "@halve/course/exercises/mend-never-ends/starter.js";
import { search as outOfRange } from "@halve/course/exercises/mend-out-of-range/starter.js";
import { search as skipsLast } from "@halve/course/exercises/mend-skips-last/starter.js";

export type Bug = "never-ends" | "skips-last" | "out-of-range";

type Search = (sorted: readonly number[], target: number) => number;

/** The starters of the mending exercises, each under the name that its link parameters carry. */
export const brokenSearches: Readonly<Record<Bug, Search>> = {
  "never-ends": neverEnds,
  "skips-last": skipsLast,
  "out-of-range": outOfRange,
};

export interface Run {
  readonly looks: readonly number[];
  readonly isBroken: boolean;
  readonly sentence: string;
}

/** Enough to show that a search is going round in circles. */
const ROUNDS_SHOWN = 3;

export function runBroken(bug: Bug, sorted: readonly number[], target: number): Run {
  const on = contracts.indexOf.caseOf(sorted, target);
  const { moments, cycle, outside, ending } = record(plainSubject(brokenSearches[bug]), on);
  const shown = cycle ? moments.slice(0, cycle.start + ROUNDS_SHOWN * cycle.length) : moments;
  const looks = shown.flatMap(({ look }) => look ?? []);
  const broken = (sentence: string): Run => ({ looks, isBroken: true, sentence });

  if (ending.kind !== "returned") {
    return broken(`It would look at index ${looks.at(-1)} for ever, so we stopped it.`);
  }
  if (outside !== undefined) return broken(`It looked at index ${outside}, which does not exist.`);
  if (!isRight(on, ending)) {
    return broken(`It returned ${ending.value}, but ${target} is at index ${on.expected.min}.`);
  }
  const sentence = `Looking for ${target}, it returned ${ending.value}, which is right.`;
  return { looks, isBroken: false, sentence };
}
