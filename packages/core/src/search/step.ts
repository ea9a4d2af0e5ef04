import { type Range, rangeProblem, refuse, requireWholeEnds, sizeOf } from "./range.ts";
import { requireThat, requireWhole, shown } from "./require.ts";

/** Dates and bigints stand for numbers. */
function isNumeric(value: unknown): boolean {
  return ["number", "bigint"].includes(typeof value?.valueOf());
}

/**
 * The order of `<`, as -1, 0 or 1. JavaScript calls 1 neither less nor more than "x" or undefined,
 * and a search would take that for a match.
 */
export function ascending<Item>(item: Item, value: Item): number {
  if (item != null && value != null) {
    if (item < value) return -1;
    if (item > value) return 1;
    if (item === value || (isNumeric(item) && isNumeric(value) && item <= value)) return 0;
  }
  throw new RangeError(`There is no order between ${shown(item)} and ${shown(value)}.`);
}

/** What a guess is told: it is too low, too high, or correct. */
export type Verdict = "low" | "high" | "correct";

/** One guess, with the numbers that were possible before and after its answer. */
export interface Step {
  readonly guess: number;
  readonly verdict: Verdict;
  readonly before: Range;
  readonly after: Range;
}

export function judge(guess: number, secret: number): Verdict {
  const order = ascending(guess, secret);
  if (order === 0) return "correct";
  return order < 0 ? "low" : "high";
}

/** Applies an answer. A guess that was already ruled out narrows nothing. */
export function takeStep(before: Range, guess: number, verdict: Verdict): Step {
  requireWhole("guess", guess);
  requireWholeEnds(before);
  const after = {
    low: { min: Math.max(before.min, guess + 1), max: before.max },
    high: { min: before.min, max: Math.min(before.max, guess - 1) },
    correct: { min: guess, max: guess },
  }[verdict];
  requireThat(after !== undefined, "verdict", '"low", "high" or "correct"', verdict);
  return { guess, verdict, before, after };
}

/** The answer of a chooser with no secret, who keeps the larger side (on a tie, the upper). */
export function adversaryVerdict(guess: number, left: Range): Verdict {
  requireWhole("guess", guess);
  refuse(rangeProblem(left));
  if (sizeOf(left) === 1 && guess === left.min) return "correct";
  return left.max - guess >= guess - left.min ? "low" : "high";
}
