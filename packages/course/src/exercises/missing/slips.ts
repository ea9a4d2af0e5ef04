import type { Slip } from "@halve/core/check";
import { missing } from "./solution.js";

type Sorted = readonly number[];

export const slips: readonly Slip[] = [
  {
    search: (sorted: Sorted) => Math.min(missing(sorted), Math.max(0, sorted.length - 1)),
    cause:
      "It never goes past the last index. If every item equals its index, the missing number is the length.",
  },
  {
    search: (sorted: Sorted) => (missing(sorted) === sorted.length ? -1 : missing(sorted)),
    cause: "It returns -1 when it sees no gap. The missing number is then the last: the length.",
  },
  {
    search: (sorted: Sorted) => missing(sorted) - 1,
    cause:
      "It returns the last index that holds its own number. The missing number is the next one.",
  },
];
