import type { Slip } from "@halve/core/check";
import { closest } from "./solution.js";

type Sorted = readonly number[];

export const slips: readonly Slip[] = [
  {
    search: (sorted: Sorted, target: number) => closest(sorted, target + 0.25),
    cause: "Of two items that are equally near, it returns the larger. Return the smaller.",
  },
  {
    search: (sorted: Sorted, target: number) =>
      sorted.find((item) => item >= target) ?? sorted.at(-1),
    cause: "It returns the next item up. The one before that may be nearer.",
  },
  {
    search: (sorted: Sorted, target: number) =>
      sorted.findLast((item) => item <= target) ?? sorted[0],
    cause: "It returns the next item down. The one after that may be nearer.",
  },
  {
    search(sorted: Sorted, target: number): number {
      const item = closest(sorted, target);
      return item < target ? sorted.lastIndexOf(item) : sorted.indexOf(item);
    },
    cause: "It returns the index. Return the item.",
  },
];
