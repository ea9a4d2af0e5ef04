import { binary, createRng, exact, optimalFor, summarize, treeDepths } from "@halve/core";
import { expect, test } from "vitest";
import { solveForChapter } from "./facts.ts";
import { drawTrees, gamesFor } from "./mix.ts";
import { meansWhen, totalFor, treesOnThree } from "./three.ts";

const { mix, value, longestGame } = await solveForChapter();

test("every secret has the same exact mean, which doubling the ends forces", () => {
  expect(mix.exactMeans).toHaveLength(100);
  for (const mean of mix.exactMeans) expect(mean).toBeCloseTo(296 / 51, 7);
  const weights = [2, ...Array(98).fill(1), 2];
  expect(exact(optimalFor(weights), { min: 1, max: 100 }, weights).mean).toBeCloseTo(value, 7);
  expect(longestGame).toBe(exact(binary).worst);
});

test("many rounds bring every secret close to its exact mean", () => {
  const draws = drawTrees(mix, 100_000, 1);
  for (let secret = 1; secret <= 100; secret++) {
    const { games, mean } = summarize(gamesFor(mix, draws, secret));
    expect(games).toBe(100_000);
    expect(Math.abs(mean - value)).toBeLessThan(0.02);
  }
});

test("the working by hand on 1 to 3 agrees with the solver, from both sides", async () => {
  const three = await solveForChapter(3);
  expect(treesOnThree[0]?.costs).toEqual(treeDepths(binary, { min: 1, max: 3 }, createRng(1)));
  for (const mean of meansWhen(6 / 10)) expect(mean).toBeCloseTo(three.value, 9);
  const totals = treesOnThree.map((tree) => totalFor(tree, [1, 1, 2, 3, 3]));
  expect(Math.min(...totals) / 5).toBeCloseTo(three.value, 9);
});
