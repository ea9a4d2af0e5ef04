import { formatCount } from "../format.ts";
import { limits } from "../limits.ts";
import { requireWhole, shown } from "./require.ts";

/** The whole numbers from `min` to `max`. Both ends are included, everywhere in Halve. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

const MOST = formatCount(limits.wholeNumber);

export const defaultRange: Range = { min: 1, max: 100 };

export function sizeOf(range: Range): number {
  return range.max - range.min + 1;
}

export function contains(range: Range, value: number): boolean {
  return Number.isInteger(value) && range.min <= value && value <= range.max;
}

/** Checks only the ends, for callers that accept an empty range. */
export function requireWholeEnds({ min, max }: Range): void {
  requireWhole("range's min", min);
  requireWhole("range's max", max);
}

/** Every number of a range, in order. */
export function numbersIn(range: Range): number[] {
  requireWholeEnds(range);
  return Array.from({ length: sizeOf(range) }, (_, index) => range.min + index);
}

/** Why a range cannot be played, or null if it can. */
export function rangeProblem({ min, max }: Range): string | null {
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max)) {
    return `A range's ends must be whole numbers no further from zero than ${MOST}.`;
  }
  if (min > max) return `The range ${min} to ${max} is empty: it starts above its end.`;
  if (max - min >= limits.wholeNumber) return `A range can hold at most ${MOST} numbers.`;
  return null;
}

/** Why a secret cannot be hidden in a range, or null if it can. */
export function secretProblem(secret: number, range: Range): string | null {
  if (contains(range, secret)) return null;
  if (!Number.isInteger(secret)) return `The secret must be a whole number, not ${shown(secret)}.`;
  return `The secret ${secret} is outside the range ${range.min} to ${range.max}.`;
}

/** Throws the sentence that a validator such as `rangeProblem` gave, if it gave one. */
export function refuse(problem: string | null): void {
  if (problem !== null) throw new RangeError(problem);
}
