import { contracts } from "@halve/core/check";
import { type Exercise, listings } from "../../exercise.ts";
import { arrayForm } from "../../forms.ts";
import { slips } from "./slips.ts";
import solution from "./solution.js?raw";
import solutionPy from "./solution.py?raw";
import starter from "./starter.js?raw";
import starterPy from "./starter.py?raw";

const contract = contracts.indexOf;

export default {
  title: "Find the target",
  order: 20,
  statement:
    "`sorted` holds whole numbers, smallest first. It may be empty, and may hold repeats. " +
    "Return any index that holds `target`, or -1 if none does. Halve: a scan is too slow.",
  hints: [
    "When `low` equals `high`, one index is still left, and it needs a look. What does that tell you about the loop's condition?",
    {
      javascript:
        "An index must be whole, so round with `Math.floor`. After a miss, `mid` itself is ruled out: the new bound goes one place past it.",
      python:
        "An index must be an int, so halve with `//`, not `/`. After a miss, `mid` itself is ruled out: the new bound goes one place past it.",
    },
  ],
  practice: {
    group: "loop",
    worked: "72 is at index 10, counting from 0.",
    invariant: "If the target is in the array, its index is from `low` to `high`.",
    idea:
      "Each look rules out its own item and all on one side of it, so each new bound goes one " +
      "place past `mid`.",
  },
  code: { javascript: listings(starter, solution), python: listings(starterPy, solutionPy) },
  kind: "search",
  functionName: "search",
  contract,
  slips,
  form: arrayForm(contract, [2, 5, 8, 12, 16, 23, 38, 41, 56, 63, 72, 79, 85, 91, 97], 72),
} satisfies Exercise;
