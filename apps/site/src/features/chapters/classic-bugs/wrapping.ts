import { firstTrue } from "@halve/core";

export const LARGEST_INT = 2 ** 31 - 1;

export interface Midpoint {
  readonly sum: number;
  readonly middle: number;
}

/** The midpoints of a 32-bit search for the last item, up to the first that overflows. */
export function midpointsTowardsEnd(length: number): Midpoint[] {
  const high = length - 1;
  const midpoints: Midpoint[] = [];
  for (let low = 0; low <= high; ) {
    const middle = (low + high) >> 1;
    midpoints.push({ sum: low + high, middle });
    if (middle < 0) break;
    low = middle + 1;
  }
  return midpoints;
}

export function shortestToOverflow(): number {
  return firstTrue(1, LARGEST_INT, (length) =>
    midpointsTowardsEnd(length).some(({ middle }) => middle < 0),
  );
}
