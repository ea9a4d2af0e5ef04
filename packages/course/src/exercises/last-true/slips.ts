import type { Slip } from "@halve/core/check";
import { lastTrue } from "./solution.js";

type Test = (number: number) => boolean;

export const slips: readonly Slip[] = [
  {
    search: (low: number, high: number, test: Test) => lastTrue(low, high, test) + 1,
    cause: "It returns the first false. The last true is the number before it.",
  },
  {
    search: (low: number, high: number, test: Test) => Math.max(low, lastTrue(low, high, test)),
    cause: "It returns low when nothing passes the test. Return low - 1.",
  },
  {
    search: (low: number, high: number, test: Test) => (test(low) ? lastTrue(low, high, test) : -1),
    cause: "It returns -1 when nothing passes the test. Return low - 1.",
  },
  {
    search: (low: number, high: number, test: Test) => lastTrue(low, high, (n: number) => !test(n)),
    cause: "It keeps the wrong half. After a true, the last true is there or to its right.",
  },
];
