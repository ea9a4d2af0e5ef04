import { bestStep, exact, random } from "@halve/core";
import { expect, test } from "vitest";
import { durationText, meanGuesses, stepsFor } from "./facts.ts";

test("a mean agrees with the analysis of every game", () => {
  expect(meanGuesses("random", 100)).toBeCloseTo(exact(random).mean, 9);
});

test.each([
  [1, "1 second"],
  [28.9, "29 seconds"],
  [90, "1.5 minutes"],
  [7200, "2 hours"],
  [500_000, "5.8 days"],
  [500_000_000, "16 years"],
])("%d seconds read as %s", (seconds, text) => {
  expect(durationText(seconds)).toBe(text);
});

test.each([100, 1000, 1e6])("the steps for %d run from end to end, through the best", (size) => {
  const steps = stepsFor(size);
  expect(steps.slice(0, 12)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(steps.at(-1)).toBe(size);
  expect(steps).toContain(bestStep(size));
});
