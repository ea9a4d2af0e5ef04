import { contracts, firstTrueCase } from "@halve/core/check";
import type { TestInputs } from "../../cases.ts";
import { defineSearch } from "../../exercise.ts";
import { testForm } from "../../forms.ts";
import { firstTrue as anyTrue } from "./any-true.js";
import { firstTrue } from "./solution.js";

export default defineSearch<TestInputs>({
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
  functionName: "firstTrue",
  contract: contracts.firstTrue,
  form: testForm("true from", firstTrueCase, [10, 20, 17]),
  slips: [
    {
      search: anyTrue,
      cause: "It stops at any true. An earlier number may pass too, so carry on to the left.",
    },
    {
      search: (low, high, test) => firstTrue(low, high, (n: number) => !test(n)),
      cause: "It keeps the wrong half. After a true, the first true is there or to its left.",
    },
    {
      search: (low, high, test) => (test(high) ? firstTrue(low, high, test) : -1),
      cause: "It returns -1 when nothing passes the test. Return high + 1.",
    },
    {
      search: (low, high, test) => Math.min(firstTrue(low, high, test), high),
      cause: "It returns high when nothing passes the test. Return high + 1.",
    },
    {
      search: (low, high, test) => firstTrue(low, high, test) - low,
      cause: "It returns how far the first true is from low. Return the number itself.",
    },
    {
      search: (_, high, test) => firstTrue(0, high, test),
      cause: "It starts from 0, whatever low is.",
    },
    {
      search: (low, high, test) => firstTrue(low, high, test) - 1,
      cause: "It returns the last false. The first true is the number after it.",
    },
  ],
});
