import { expect, test } from "vitest";
import { boundsOf } from "./bounds.ts";
import { type Bounds, TOLERANCE } from "./solution.ts";
import { MOST_HIDER_NUMBERS, solveHider } from "./solve.ts";

/** OEIS A286676 over A286677, for 1 to 11 numbers. */
const published = [1, 3 / 2, 9 / 5, 2, 20 / 9, 12 / 5, 23 / 9, 27 / 10, 31 / 11, 35 / 12, 187 / 62];
const known = [...published.map((value, index) => [index + 1, value]), [100, 296 / 51]];

test.each(known)("the value for %i numbers is %f", async (size, value) => {
  const solution = await solveHider(size);
  expect(solution.chooser).toHaveLength(size);
  for (const figure of [solution.value, solution.lower, solution.upper]) {
    expect(figure).toBeCloseTo(value, 7);
  }
});

test("for 30 numbers the mixes prove the value, and progress always brackets it", async () => {
  const seen: Bounds[] = [];
  const solution = await solveHider(30, { onProgress: (bounds) => seen.push(bounds) });
  expect(boundsOf(solution)?.lower).toBeCloseTo(solution.value, 7);
  expect(boundsOf(solution)?.upper).toBeCloseTo(solution.value, 7);
  expect(seen.length).toBeGreaterThan(1);
  for (const { lower, upper } of seen) {
    expect(lower).toBeLessThan(solution.value + TOLERANCE);
    expect(upper).toBeGreaterThan(solution.value - TOLERANCE);
  }
});

test("an abort from outside stops it within the round", async () => {
  const controller = new AbortController();
  let rounds = 0;
  const onProgress = () => {
    rounds++;
    setImmediate(() => controller.abort("enough"));
  };
  await expect(solveHider(30, { signal: controller.signal, onProgress })).rejects.toBe("enough");
  expect(rounds).toBe(1);
});

test.each([0, 2.5, MOST_HIDER_NUMBERS + 1])("%f numbers are refused", async (size) => {
  await expect(solveHider(size)).rejects.toThrow(RangeError);
});
