import type { Slip } from "@halve/core/check";
import { count } from "./solution.js";

type Sorted = readonly number[];

export const slips: readonly Slip[] = [
  {
    search: (sorted: Sorted, target: number) => count(sorted, target) || -1,
    cause: "It returns -1 when the target is absent. The count is then 0.",
  },
  {
    search: (sorted: Sorted, target: number) => count(sorted, target) || 1,
    cause:
      "It counts one copy when the target is absent. With no first copy and no last, the count is 0.",
  },
  {
    search: (sorted: Sorted, target: number) => Math.max(0, count(sorted, target) - 1),
    cause:
      "It counts one too few. From the first copy to the last, both included, is last - first + 1.",
  },
  {
    search: (sorted: Sorted, target: number) => count(sorted, target) + 1,
    cause:
      "It counts one too many. The upper bound less the lower bound is the count, with nothing added.",
  },
  {
    search: (sorted: Sorted, target: number) => Math.min(1, count(sorted, target)),
    cause: "It stops counting at one copy. Find where the copies start, and where they stop.",
  },
];
