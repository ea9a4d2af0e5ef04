import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  binary,
  bruteForce,
  comparisonOf,
  exact,
  exactFigures,
  optimalFor,
  random,
  simulate,
  treeDepths,
} from "../index.ts";
import { seeded } from "../testing/arbitraries.ts";

const rangeFor = (weights, min = 1) => ({ min, max: min + weights.length - 1 });
const dot = (costs, weights) => costs.reduce((sum, cost, place) => sum + cost * weights[place], 0);
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The depths of every tree on so many numbers. */
function allTrees(size) {
  if (size === 0) return [[]];
  return Array.from({ length: size }, (_, below) =>
    allTrees(below).flatMap((left) =>
      allTrees(size - 1 - below).map((right) => [...left, 0, ...right].map((depth) => depth + 1)),
    ),
  ).flat();
}

const someWeights = (weight) =>
  fc.array(weight, { minLength: 1, maxLength: 7 }).filter((weights) => sum(weights) > 0);

test("no tree is cheaper than the optimal one, and none as cheap is shallower", async () => {
  await fc.assert(
    fc.property(someWeights(fc.oneof(fc.nat(2), fc.nat(1000))), fc.integer(), (weights, min) => {
      const costs = treeDepths(optimalFor(weights), rangeFor(weights, min));
      const trees = allTrees(weights.length);
      const cheapest = Math.min(...trees.map((tree) => dot(tree, weights)));
      expect(dot(costs, weights)).toBe(cheapest);
      expect(sum(costs)).toBe(
        Math.min(...trees.filter((tree) => dot(tree, weights) === cheapest).map(sum)),
      );
    }),
    { ...seeded, numRuns: 100 },
  );
});

test("fractional weights get the cheapest tree too", async () => {
  await fc.assert(
    fc.property(someWeights(fc.nat(9).map((tenths) => tenths / 10)), (weights) => {
      const costs = treeDepths(optimalFor(weights), rangeFor(weights));
      const cheapest = Math.min(...allTrees(weights.length).map((tree) => dot(tree, weights)));
      expect(dot(costs, weights)).toBeCloseTo(cheapest, 10);
    }),
    { ...seeded, numRuns: 60 },
  );
});

test.each([
  [[34, 50], 118],
  [[34, 50, 8], 134],
  [[34, 8, 50, 40, 30, 3], 324],
])("weights %j cost %d", (weights, cost) => {
  expect(exact(optimalFor(weights), rangeFor(weights), weights).mean).toBeCloseTo(
    cost / sum(weights),
    12,
  );
});

test("secrets of weight zero count toward the worst case, and are kept shallow", () => {
  const weights = [1, ...new Array(1999).fill(0)];
  expect(exactFigures(optimalFor(weights), rangeFor(weights), weights).exact).toEqual({
    mean: 1,
    worst: 12,
  });
  expect(exactFigures(bruteForce, rangeFor(weights), weights).exact).toEqual({
    mean: 1,
    worst: 2000,
  });
});

test("a comparison's floor follows the weights", () => {
  const settings = { range: { min: 1, max: 3 }, seed: 0, trials: null, weights: [34, 50, 8] };
  expect(comparisonOf(settings, []).floor).toEqual({ mean: 134 / 92, worst: 2 });
});

test.each([[[5, 0, 1, 4, 0]], [[0.5, 0, 0.1, 0.4, 0]]])(
  "samples with weights %j settle on the exact distribution",
  (weights) => {
    const range = rangeFor(weights, -2);
    const job = { range, weights, trials: 100_000, seed: 1 };
    const strategies = [bruteForce, binary, random];
    const histograms = simulate(strategies, job);
    expect(histograms).toEqual(simulate(strategies, job, { tally: false }));
    expect(exact(bruteForce, range, weights).distribution).toEqual({ 1: 0.5, 3: 0.1, 4: 0.4 });
    expect(Object.keys(histograms[0])).toEqual(["1", "3", "4"]);
    for (const [guesses, chance] of Object.entries(exact(random, range, weights).distribution)) {
      expect(histograms[2][guesses] / job.trials).toBeCloseTo(chance, 2);
    }
  },
);

test.each([
  [[1, -1], "weight of 2 must be zero or more"],
  [[0, 0], "At least one weight"],
  [[1, Number.NaN], "not NaN"],
  [new Array(3001).fill(1), "at most 3,000 numbers"],
])("bad weights %# are refused with the cause", (weights, cause) => {
  expect(() => optimalFor(weights)).toThrow(cause);
});

test("weights must fit the range", () => {
  expect(() => exact(binary, { min: 1, max: 3 }, [1, 1])).toThrow(
    "3 numbers, but there are 2 weights",
  );
  expect(() => exact(optimalFor([1, 1]))).toThrow("100 numbers, but there are 2 weights");
});
