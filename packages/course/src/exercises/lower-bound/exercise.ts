import { firstTrue, lowerBound, upperBound } from "@halve/core";
import { contracts, type Slip } from "@halve/core/check";
import { defineSearch } from "../../exercise.ts";
import { arrayForm } from "../../forms.ts";
import type { Items } from "../../lists.ts";
import { search } from "../search/solution.js";

/** The slips that both bounds invite. Each bound is the first item that `passes`. */
export function boundSlips(passes: (item: number, target: number) => boolean): Slip[] {
  const first = (sorted: Items, target: number, wanted: boolean = true): number =>
    firstTrue(0, sorted.length - 1, (index) => passes(sorted[index] as number, target) === wanted);
  return [
    {
      search: (sorted: Items, target: number) => sorted[first(sorted, target)],
      cause: "It returns the item. Return its index.",
    },
    {
      search: (sorted: Items, target: number) =>
        sorted.some((item) => passes(item, target)) ? first(sorted, target) : -1,
      cause: "It returns -1 when no item is large enough. Return the array's length.",
    },
    {
      search: (sorted: Items, target: number) =>
        Math.min(first(sorted, target), Math.max(0, sorted.length - 1)),
      cause: "It never goes past the last index. When no item is large enough, return the length.",
    },
    {
      search: (sorted: Items, target: number) => first(sorted, target, false),
      cause:
        "It keeps the wrong half. After an item that is too small, the answer lies to its right.",
    },
  ];
}

export default defineSearch<[sorted: Items, target: number]>({
  title: "Lower bound",
  order: 50,
  statement:
    "`sorted` holds whole numbers, smallest first. It may be empty, and may hold repeats. " +
    "Return the first index whose item is at least `target`, or the length if there is none. " +
    "Halve: a scan is too slow.",
  hints: [
    "This is a hunt for the first true. Which test on an index is false, then true?",
    "After an item that is large enough, there may be another to its left. Carry on until the " +
      "bounds cross, and see where `low` is.",
  ],
  practice: {
    group: "loop",
    worked: "The first item that is at least 23 is at index 5.",
    invariant: "Every item before `low` is too small, and every item after `high` is large enough.",
    idea:
      "Do not stop at a match. Let the bounds cross, and `low` ends on the first item that is " +
      "large enough: the place where the target would go.",
  },
  functionName: "lowerBound",
  contract: contracts.lowerBound,
  slips: [
    {
      search: upperBound,
      cause: "It finds the upper bound. An item that equals the target is large enough.",
    },
    {
      search: (sorted, target) =>
        sorted.includes(target) ? search(sorted, target) : lowerBound(sorted, target),
      cause: "It stops at any copy of the target. There may be another to its left.",
    },
    ...boundSlips((item, target) => item >= target),
  ],
  form: arrayForm(
    contracts.lowerBound.caseOf,
    [2, 5, 8, 12, 16, 23, 23, 23, 23, 41, 56, 63, 72, 85, 97],
    23,
  ),
});
