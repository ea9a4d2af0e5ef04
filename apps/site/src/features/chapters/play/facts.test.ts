import { defaultRange, numbersIn } from "@halve/core";
import { expect, test } from "vitest";
import { expertCounts, lettersByGuess, safeOpenings, smallRange } from "./facts.ts";

test("only the middle is a safe opening on 1 to 15, while 1 to 100 has room to spare", () => {
  expect(safeOpenings(smallRange)).toEqual([8]);
  expect(safeOpenings(defaultRange)).toEqual(numbersIn({ min: 37, max: 64 }));
});

test("halving ranks Expert on 15 letters, and needs a fifth guess for the other 11", () => {
  expect(expertCounts()).toEqual([1, 2, 4, 8]);
  expect(lettersByGuess().map(({ length }) => length)).toEqual([1, 2, 4, 8, 11]);
});
