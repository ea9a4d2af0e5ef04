import { arrayRow, type Case, largeInputs, only, smallInputs, virtualRow } from "@halve/core/check";
import { halvingContract, type Items, landmarksOf, virtualTiers } from "../../cases.ts";
import type { Exercise } from "../../exercise.ts";
import { arrayForm } from "../../forms.ts";
import { count } from "./solution.js";

function caseOf(items: Items, target: number): Case {
  const row = arrayRow(items);
  const copies = items.filter((item) => item === target).length;
  const first = items.indexOf(target);
  const places = { min: first, max: first + copies - 1 };
  return { row, values: [row, target], expected: only(copies), places };
}

/** Zeros up to `start`, and ones from there. */
function virtualCases(length: number): Case[] {
  return landmarksOf(length).map((start) => {
    const row = virtualRow(length, (index) => (index < start ? 0 : 1));
    const places = { min: start, max: length - 1 };
    return { row, values: [row, 1], expected: only(length - start), places };
  });
}

export default {
  title: "Count the copies",
  order: 70,
  statement:
    "`sorted` holds whole numbers, smallest first. It may be empty, and may hold repeats. " +
    "Return how many items equal `target`. There may be millions, so do not walk along them.",
  hints: [
    "The copies stand side by side. If you knew where they start and where they stop, you " +
      "would not need to see any between.",
    "They start at the lower bound of `target`. They stop just before the lower bound of " +
      "which other number?",
  ],
  practice: {
    group: "bounds",
    worked: "The 23s start at index 5 and stop before index 9.",
    invariant:
      "In `lowerBound`, every item before `low` is too small, and every item after `high` is " +
      "large enough.",
    idea:
      "To count a run, find its two ends and subtract. The same two searches count the items " +
      "between any two values.",
  },
  kind: "search",
  functionName: "count",
  contract: halvingContract("every array of up to 8 items", {
    small: () => Array.from(smallInputs(), (input) => caseOf(...input)),
    large: () => Array.from(largeInputs(), (input) => caseOf(...input)),
    ...virtualTiers(virtualCases),
  }),
  form: arrayForm({ caseOf }, [2, 5, 8, 12, 16, 23, 23, 23, 23, 41, 56, 63], 23),
  answerTag: "copy",
  slips: [
    {
      search: (sorted: Items, target: number) => count(sorted, target) || -1,
      cause: "It returns -1 when the target is absent. The count is then 0.",
    },
    {
      search: (sorted: Items, target: number) => count(sorted, target) || 1,
      cause:
        "It counts one copy when the target is absent. With no first copy and no last, the count is 0.",
    },
    {
      search: (sorted: Items, target: number) => Math.max(0, count(sorted, target) - 1),
      cause:
        "It counts one too few. From the first copy to the last, both included, is last - first + 1.",
    },
    {
      search: (sorted: Items, target: number) => count(sorted, target) + 1,
      cause:
        "It counts one too many. The upper bound less the lower bound is the count, with nothing added.",
    },
    {
      search: (sorted: Items, target: number) => Math.min(1, count(sorted, target)),
      cause: "It stops counting at one copy. Find where the copies start, and where they stop.",
    },
  ],
} satisfies Exercise;
