import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  bestStep,
  bruteForce,
  byTen,
  numbersIn,
  play,
  stepBy,
  stepByFigures,
  trace,
} from "../index.ts";
import { puzzles, seeded } from "../testing/arbitraries.ts";
import { stepByForm } from "./closed-forms.ts";

const upTo = (max) => [...numbersIn({ min: 1, max })];

function played(step, size) {
  const costs = upTo(size).map((secret) => play(stepBy(step), secret, { min: 1, max: size }));
  return { mean: costs.reduce((sum, cost) => sum + cost) / size, worst: Math.max(...costs) };
}

test("a step of 10 plays as By Ten, and a step of 1 as Brute Force", async () => {
  await fc.assert(
    fc.property(puzzles(300), ({ range, secret }) => {
      expect(trace(stepBy(10), secret, range)).toEqual(trace(byTen, secret, range));
      expect(trace(stepBy(1), secret, range)).toEqual(trace(bruteForce, secret, range));
    }),
    seeded,
  );
});

test("the formula agrees with playing every secret, even for a step beyond the range", async () => {
  const counts = fc.integer({ min: 1, max: 150 });
  await fc.assert(
    fc.property(counts, counts, (step, size) => {
      expect(stepByFigures(step, size)).toEqual(played(step, size));
    }),
    seeded,
  );
});

test("steps of 8 to 12 have their known means on 1 to 100", () => {
  const means = [8, 9, 10, 11, 12].map((step) => stepByFigures(step, 100).mean);
  expect(means).toEqual([10.18, 10.02, 10, 10, 10.02]);
});

test("the best step is the first with the lowest mean, and lies near the square root", () => {
  for (const size of upTo(400)) {
    const means = upTo(size).map((step) => stepByForm(step)(size).mean);
    expect(bestStep(size)).toBe(means.indexOf(Math.min(...means)) + 1);
    expect(Math.abs(bestStep(size) - Math.sqrt(size))).toBeLessThan(1);
  }
  expect(bestStep(1e10)).toBe(1e5);
});

test.each([0, -3, 2.5, Number.NaN, Infinity])("%s is refused as a step and as a size", (bad) => {
  expect(() => stepBy(bad)).toThrow(/The step must be a whole number/);
  expect(() => stepByFigures(bad, 100)).toThrow(/The step must/);
  expect(() => stepByFigures(10, bad)).toThrow(/The size must/);
  expect(() => bestStep(bad)).toThrow(/The size must.*10,000,000,000/);
});
