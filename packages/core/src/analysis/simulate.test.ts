import * as fc from "fast-check";
import { expect, test } from "vitest";
import { binary, bruteForce, byTen, random, simulate, summarize, workProblem } from "../index.ts";
import { ranges, seeded } from "../search/testing/arbitraries.ts";

const job = { range: { min: 1, max: 100 }, trials: 1000, seed: 0 };

test("200,000 trials come within four standard errors of the known means", () => {
  const long = { ...job, trials: 200_000 };
  const summaries = simulate([bruteForce, random, binary, byTen], long).map(summarize);
  for (const [index, known] of [50.5, 7.4785025856, 5.8, 10].entries()) {
    const { games, mean, deviation } = summaries[index];
    expect(games).toBe(long.trials);
    expect(Math.abs(mean - known)).toBeLessThan((4 * deviation) / Math.sqrt(games));
  }
  expect(summaries[1].deviation ** 2).toBeCloseTo(7.2010388557, 1);
  expect(summaries[0]).toMatchObject({ best: 1, worst: 100 });
});

test("every trial is counted once, and Binary keeps to par, on any range", async () => {
  await fc.assert(
    fc.property(ranges(), fc.integer({ min: 1, max: 50 }), fc.integer(), (range, trials, seed) => {
      const { games, worst } = summarize(simulate([binary], { range, trials, seed })[0]);
      expect(games).toBe(trials);
      expect(worst).toBeLessThanOrEqual((range.max - range.min + 1).toString(2).length);
    }),
    seeded,
  );
});

test("all strategies face the same secrets, even one that draws", () => {
  const countDown = (_low, high, _range, rng) => high + 0 * rng.int(1, 6);
  const [up, down] = simulate([bruteForce, countDown], job);
  const mirrored = Object.entries(down).map(([guesses, games]) => [101 - Number(guesses), games]);
  expect(Object.fromEntries(mirrored)).toEqual(up);
});

test("a strategy's result depends on the seed, and not on its rivals", () => {
  const [alone] = simulate([random], job);
  expect(simulate([random, binary, random], job)[2]).toEqual(alone);
  expect(simulate([random], { ...job, seed: 1 })[0]).not.toEqual(alone);
});

test("a seed's totals never change, since saved seeds depend on them", () => {
  const histograms = simulate([random, binary], { ...job, trials: 70_000 });
  expect(histograms.map((each) => summarize(each).totalGuesses).join()).toMatchInlineSnapshot(
    `"523772,405692"`,
  );
});

test("progress rises to the number of trials", () => {
  const reports = [];
  simulate([binary], { ...job, trials: 140_000 }, { onProgress: (done) => reports.push(done) });
  expect(reports.length).toBeGreaterThan(1);
  expect(reports).toEqual([...new Set(reports)].sort((a, b) => a - b));
  expect(reports.at(-1)).toBe(140_000);
});

test.each([
  [0, "greater than 0"],
  [1.5, "a whole number"],
  [1e10 + 1, "at most 10,000,000,000"],
])("%d trials are refused with the cause", (trials, cause) => {
  expect(() => simulate([binary], { ...job, trials })).toThrow(cause);
});

test("a strategy that makes an illegal guess stops the simulation", () => {
  expect(() => simulate([() => 0], job)).toThrow("It guessed 0");
});

test("a job past a trillion guesses is refused with the limit", () => {
  expect(workProblem(1e10, 100)).toBeNull();
  expect(workProblem(1e10, 101)).toContain("the limit is 1,000,000,000,000.");
});
