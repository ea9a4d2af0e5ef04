import type { Slip } from "@halve/core/check";
import { firstTrue as anyTrue } from "./any-true.js";
import { firstTrue } from "./solution.js";

type Test = (number: number) => boolean;

export const slips: readonly Slip[] = [
  {
    search: anyTrue,
    cause: "It stops at any true. An earlier number may pass too, so carry on to the left.",
  },
  {
    search: (low: number, high: number, test: Test) =>
      firstTrue(low, high, (n: number) => !test(n)),
    cause: "It keeps the wrong half. After a true, the first true is there or to its left.",
  },
  {
    search: (low: number, high: number, test: Test) =>
      test(high) ? firstTrue(low, high, test) : -1,
    cause: "It returns -1 when nothing passes the test. Return high + 1.",
  },
  {
    search: (low: number, high: number, test: Test) => Math.min(firstTrue(low, high, test), high),
    cause: "It returns high when nothing passes the test. Return high + 1.",
  },
  {
    search: (low: number, high: number, test: Test) => firstTrue(low, high, test) - low,
    cause: "It returns how far the first true is from low. Return the number itself.",
  },
  {
    search: (_: number, high: number, test: Test) => firstTrue(0, high, test),
    cause: "It starts from 0, whatever low is.",
  },
  {
    search: (low: number, high: number, test: Test) => firstTrue(low, high, test) - 1,
    cause: "It returns the last false. The first true is the number after it.",
  },
];
