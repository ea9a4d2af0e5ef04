import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { type Bounds, boundsOf, TOLERANCE } from "./bounds.ts";
import { MOST_HIDER_NUMBERS, solveCached, solveHider } from "./solve.ts";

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
  await expect(solveHider(size)).rejects.toThrow(
    new RangeError(`The game can be solved for 1 to 200 numbers, not for ${size}.`),
  );
});

describe("the cache", () => {
  const folder = mkdtempSync(join(tmpdir(), "halve-hider-"));
  const file = join(folder, "hider-v1-2.json");
  afterAll(() => rmSync(folder, { recursive: true }));

  const tree = (chance: number, ...depths: number[]) => ({ chance, depths });

  test("sound mixes are read back, and their value is worked out afresh", async () => {
    const guesser = [tree(0.25, 1, 2), tree(0.25, 1, 2), tree(0.5, 2, 1)];
    writeFileSync(file, JSON.stringify({ chooser: [0.5, 0.5], guesser, value: 9 }));
    expect(await solveCached(2, folder)).toMatchObject({ guesser, value: 1.5 });
  });

  test.each([
    ["cut short", '{"chooser":[0.5'],
    ["of another shape", "[]"],
    ["for another size", JSON.stringify({ chooser: [1], guesser: [tree(1, 1)] })],
    ["not the best play", JSON.stringify({ chooser: [0.5, 0.5], guesser: [tree(1, 1, 2)] })],
  ])("a file that is %s is replaced", async (_, text) => {
    writeFileSync(file, text);
    const { value, guesser } = await solveCached(2, folder);
    expect(value).toBeCloseTo(1.5, 9);
    expect(JSON.parse(readFileSync(file, "utf8")).guesser).toEqual(guesser);
  });

  test("a folder that cannot be made does not stop the answer", async () => {
    writeFileSync(file, "");
    expect((await solveCached(2, join(file, "inside"))).value).toBeCloseTo(1.5, 9);
  });
});
