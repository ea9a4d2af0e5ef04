import { contracts, firstTrueCase } from "@halve/core/check";
import { type Exercise, listings } from "../../exercise.ts";
import { testForm } from "../../forms.ts";
import { slips } from "./slips.ts";
import solution from "./solution.js?raw";
import solutionPy from "./solution.py?raw";
import starter from "./starter.js?raw";
import starterPy from "./starter.py?raw";

export default {
  title: "The first true",
  order: 100,
  statement:
    "`test(n)` is false up to some number, and true from there on. Return the first whole number " +
    "from `low` to `high` that passes, or `high + 1` if none does. `low` is never above `high`, " +
    "and either may be negative. Ask the test only about numbers in that range, and only a few.",
  hints: [
    "After a true there may be an earlier one, so carry on to the left. If there is none, where does `low` end up?",
    "Move each bound one place past the midpoint, and loop until they cross. Return nothing " +
      "from inside the loop.",
  ],
  practice: {
    group: "test",
    worked: "16 fails, and 17 passes.",
    invariant: "Everything below `low` is false, and everything above `high` is true.",
    idea:
      "This is every binary search, with the array taken away. When you meet a new problem, ask " +
      "what its test would be.",
  },
  code: { javascript: listings(starter, solution), python: listings(starterPy, solutionPy) },
  kind: "search",
  functionName: "firstTrue",
  contract: contracts.firstTrue,
  slips,
  form: testForm("true from", firstTrueCase, [10, 20, 17]),
} satisfies Exercise;
