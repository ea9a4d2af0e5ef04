import { type Case, firstTrueCase, searchSizes } from "@halve/core/check";
import { type Test, tiersOf, upTo } from "../../cases.ts";
import type { Exercise } from "../../exercise.ts";
import { formOf, numberInput } from "../../forms.ts";
import { noEnd } from "./solution.js";

const { small, large } = searchSizes;
const BITS = 40;
const EVERY_ANSWER_TO = 40;
const LARGEST = 2 ** BITS - 1;

function caseOf(first: number): Case {
  const { row, expected } = firstTrueCase({ min: 1, max: Infinity }, first);
  return { row, values: [row], expected, size: first };
}

export default {
  title: "No upper limit",
  order: 120,
  statement:
    "`test(n)` is false up to some number, and true from there on. Return the first whole " +
    "number from 1 up that passes. One does, somewhere below 2 to the power of 40, which is " +
    "over a million million. Never ask the test about a number below 1.",
  hints: [
    "You cannot halve until you have a `high`: any number that passes. How can you reach one " +
      "in few tests, however far off it is?",
    "Try 1, 2, 4, 8 and so on, until one passes. The answer is above the try before that. Now " +
      "halve.",
  ],
  practice: {
    group: "test",
    worked: "21 fails and 22 passes, as does every number after it.",
    invariant:
      "Everything below `low` is false. Once the doubling is over, everything above `high` is " +
      "true.",
    idea:
      "Double until you overshoot, then halve. It costs about twice the tests of knowing the " +
      "limit, and a small answer is found early.",
  },
  kind: "search",
  functionName: "noEnd",
  contract: {
    cases: tiersOf({
      small: () => upTo(1, small).map(caseOf),
      large: () => [...upTo(small + 1, EVERY_ANSWER_TO), large, 1023, 1024, 1025].map(caseOf),
      vast: () => [1e6, 2 ** 31 + 1, 2 ** 32 + 1, 987_654_321_987, LARGEST].map(caseOf),
    }),
    // Enough to halve from the largest answer or far above it, with no doubling.
    mostLooks: () => 3 * BITS,
    wording: {
      tried: `every answer up to ${EVERY_ANSWER_TO}`,
      work: (tests, first) => `To find ${first} it needed ${tests} tests.`,
    },
  },
  form: formOf({
    inputs: [numberInput("true from", { min: 1, max: LARGEST })],
    example: [22],
    caseOf,
    valuesOf: ({ expected }) => [expected.min],
  }),
  slips: [
    {
      search: (test: Test) => 2 ** Math.ceil(Math.log2(noEnd(test))),
      cause:
        "It returns the first double that passes. The answer may lie between that and the one before, so halve there.",
    },
    {
      search: (test: Test) => noEnd(test) - 1,
      cause: "It returns the last false. The first true is the number after it.",
    },
    {
      search: (test: Test) => Math.max(2, noEnd(test)),
      cause: "It returns 2 when 1 passes. The answer may be 1 itself.",
    },
  ],
} satisfies Exercise;
