import { defaultRange, numbersIn } from "@halve/core";
import { expect, test } from "vitest";
import { bestGuesses, sureGuesses, widestSureRange } from "./facts.ts";

test("on 1 to 100 every guess from 6 to 95 is best", () => {
  expect(bestGuesses(defaultRange)).toEqual(numbersIn({ min: 6, max: 95 }));
});

test("a guess that never loses exists up to 1 to 11, and no further", () => {
  expect([10, 11, 12].map((max) => sureGuesses({ min: 1, max }))).toEqual([[5, 6], [6], []]);
  expect(widestSureRange()).toEqual({ min: 1, max: 11 });
});
