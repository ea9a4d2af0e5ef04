import type { Slip } from "@halve/core/check";
import { noEnd } from "./solution.js";

type Test = (number: number) => boolean;

export const slips: readonly Slip[] = [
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
];
