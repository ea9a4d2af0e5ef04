import type { Slip } from "@halve/core/check";
import { kthOfTwo } from "./solution.js";

type Sorted = readonly number[];

/** The last item of each array that is among the k smallest. Ties go to `second`. */
function lastTaken(first: Sorted, second: Sorted, k: number): number[] {
  const fromFirst = first.filter(
    (item, index) => index + second.filter((other) => other <= item).length < k,
  ).length;
  return [first[fromFirst - 1], second[k - fromFirst - 1]].filter((item) => item !== undefined);
}

export const slips: readonly Slip[] = [
  {
    search: (first: Sorted, second: Sorted, k: number) =>
      k < first.length + second.length ? kthOfTwo(first, second, k + 1) : undefined,
    cause: "It counts from 0. When k is 1, return the smallest item.",
  },
  {
    search: (first: Sorted, second: Sorted, k: number) => Math.min(...lastTaken(first, second, k)),
    cause: "Of the last items taken from each side, it returns the smaller. The kth is the larger.",
  },
  {
    search: (first: Sorted, second: Sorted, k: number) => [...first, ...second][k - 1],
    cause: "It takes all of first to come before second. Their items can lie among each other.",
  },
];
