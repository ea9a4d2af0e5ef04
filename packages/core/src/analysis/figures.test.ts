import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  bestPossible,
  binary,
  catalog,
  comparisonOf,
  comparisonTable,
  exact,
  exactFigures,
  expectedGuesses,
  random,
  sampledFigures,
  sizeOf,
} from "../index.ts";
import { ranges, seeded } from "../search/testing/arbitraries.ts";

test.each(catalog)(
  "$name's closed form matches the general method, and respects the floor",
  async ({ strategy }) => {
    await fc.assert(
      fc.property(ranges(strategy === random ? 60 : 3000), (range) => {
        const { mean, worst } = exact(strategy, range);
        expect(exactFigures(strategy, range).exact).toEqual({
          mean: expect.closeTo(mean, 9),
          worst,
        });
        const floor = bestPossible(sizeOf(range));
        expect(mean).toBeGreaterThanOrEqual(floor.mean - 1e-12);
        expect(worst).toBeGreaterThanOrEqual(floor.worst);
      }),
      { ...seeded, numRuns: 40 },
    );
  },
);

test("Random's series agrees with the known mean, and a billion needs no walk", () => {
  expect(exactFigures(random, { min: 1, max: 1000 }).exact.mean).toBeCloseTo(11.9859126628, 9);
  expect(exactFigures(binary, { min: 1, max: 1e9 }).exact).toEqual({
    mean: 28.926258207,
    worst: 30,
  });
});

test("a copy of a built-in strategy gets no closed form", () => {
  expect(exactFigures((low, high) => binary(low, high), { min: 1, max: 1e9 }).exact).toBeNull();
});

test("a pilot sizes an unknown strategy, even one that cannot finish a game", () => {
  expect(expectedGuesses((low) => low, { min: 1, max: 100 })).toBeCloseTo(50.5, 0);
  expect(expectedGuesses((low) => low, { min: 1, max: 1e15 })).toBe(5e14);
});

test("the 95% interval is Student's", () => {
  const margin = ({ mean, interval }) => interval.high - mean;
  expect(margin(sampledFigures({ 1: 1, 3: 1 }))).toBeCloseTo(12.706, 3);
  expect(margin(sampledFigures({ 1: 5, 3: 5 }))).toBeCloseTo(2.262 / 3, 2);
  expect(sampledFigures({ 4: 1 }).interval).toBeNull();
});

test("a comparison's table has a cell under every heading", () => {
  const settings = { range: { min: 1, max: 3 }, seed: 9, trials: 2 };
  const row = { id: "a.ts", name: "a", exact: null, reason: "State.", histogram: { 1: 1, 2: 1 } };
  const [header, cells] = comparisonTable(comparisonOf(settings, [row]));
  expect(Object.fromEntries(header.map((name, index) => [name, cells[index]]))).toMatchObject({
    id: "a.ts",
    seed: 9,
    exact_mean: null,
    sampled_mean: 1.5,
    reason: "State.",
    weighted: "no",
  });
  const weighted = comparisonTable(comparisonOf({ ...settings, weights: [1, 0, 2] }, [row]));
  expect(weighted.map((line) => line.at(-1))).toEqual(["weighted", "yes"]);
});
