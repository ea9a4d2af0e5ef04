import { lowerBound, upperBound } from "@halve/core";
import { contracts } from "@halve/core/check";
import { boundSlips } from "../../bound-slips.ts";
import { type Exercise, listings } from "../../exercise.ts";
import { arrayForm } from "../../forms.ts";
import { search } from "../search/solution.js";
import solution from "./solution.js?raw";
import solutionPy from "./solution.py?raw";
import starter from "./starter.js?raw";
import starterPy from "./starter.py?raw";

const contract = contracts.lowerBound;

export default {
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
  code: { javascript: listings(starter, solution), python: listings(starterPy, solutionPy) },
  kind: "search",
  functionName: "lowerBound",
  contract,
  slips: [
    {
      search: upperBound,
      cause: "It finds the upper bound. An item that equals the target is large enough.",
    },
    {
      search: (sorted: readonly number[], target: number) =>
        sorted.includes(target) ? search(sorted, target) : lowerBound(sorted, target),
      cause: "It stops at any copy of the target. There may be another to its left.",
    },
    ...boundSlips((item, target) => item >= target),
  ],
  form: arrayForm(contract, [2, 5, 8, 12, 16, 23, 23, 23, 23, 41, 56, 63, 72, 85, 97], 23),
} satisfies Exercise;
