import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LARGEST, ranges, seeded } from "../testing/arbitraries.ts";
import { createRng, stateFrom, Xoshiro128 } from "./rng.ts";

const draw = (rng, count, low = 1, high = 100) =>
  Array.from({ length: count }, () => rng.int(low, high));

/** Pearson's statistic for values meant to fall evenly on 0 to `cells` - 1. */
function chiSquare(values, cells) {
  const counts = Array(cells).fill(0);
  for (const value of values) counts[value]++;
  const expected = values.length / cells;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

/** What an even generator exceeds once in a thousand tries. */
const UNLIKELY = { threeCells: 13.8, hundredCells: 148.2 };

test("a seed's draws never change, since saved seeds depend on them", () => {
  expect(draw(createRng(0), 5).join()).toMatchInlineSnapshot(`"10,1,14,33,54"`);
  expect(draw(createRng(7, "secrets", 0), 5).join()).toMatchInlineSnapshot(`"40,65,87,62,5"`);
  expect(draw(createRng(-7), 2, 1, LARGEST).join()).toMatchInlineSnapshot(
    `"1362773636334564,8386525754836016"`,
  );
});

test("each seed and each list of labels has a stream of its own", () => {
  const names = [[1], [-1], [2 ** 32 + 1], [1, "a"], [1, "b"], [1, 2, 3], [1, 23], [12, 3]];
  const streams = names.map((name) => draw(createRng(...name), 10).join());
  expect(new Set(streams).size).toBe(names.length);
});

test("a draw is a whole number inside any range", async () => {
  await fc.assert(
    fc.property(ranges(), fc.maxSafeInteger(), ({ min, max }, seed) =>
      draw(createRng(seed), 20, min, max).every(
        (value) => Number.isInteger(value) && min <= value && value <= max,
      ),
    ),
    seeded,
  );
});

test.each([3, 3 * 2 ** 19, 3 * 2 ** 30, 3 * 2 ** 51])(
  "draws on a width of %d fall in even thirds, by size and by remainder",
  (width) => {
    const offsets = draw(createRng(1), 30_000, 1, width).map((value) => value - 1);
    const thirds = offsets.map((offset) => Math.floor(offset / (width / 3)));
    const remainders = offsets.map((offset) => offset % 3);
    expect(chiSquare(thirds, 3)).toBeLessThan(UNLIKELY.threeCells);
    expect(chiSquare(remainders, 3)).toBeLessThan(UNLIKELY.threeCells);
  },
);

test("the first draws of seeds 1 to 1000 show no pattern", () => {
  const firsts = Array.from({ length: 1000 }, (_, index) => createRng(index + 1).int(0, 99));
  const gaps = firsts.slice(1).map((value, index) => (value - firsts[index] + 100) % 100);
  expect(chiSquare(firsts, 100)).toBeLessThan(UNLIKELY.hundredCells);
  expect(chiSquare(gaps, 100)).toBeLessThan(UNLIKELY.hundredCells);
});

test.each([
  [2, 1],
  [1, 2.5],
  [Number.NaN, 1],
  [0, LARGEST],
])("a draw from %d to %d throws", (low, high) => {
  expect(() => createRng(1).int(low, high)).toThrow(
    `rng.int(${low}, ${high}) needs two whole numbers, the smaller first.`,
  );
});

test("a seed that is no whole number throws", () => {
  expect(() => createRng(1.5)).toThrow("A seed is a whole number");
});

test("the rare words that would bias a narrow draw are skipped", () => {
  const width = 32_513n;
  const words = new Xoshiro128(stateFrom("1"));
  const scaled = Array.from({ length: 400_000 }, () => BigInt(words.next()) * width);
  const fair = scaled.filter((product) => product % 2n ** 32n >= 2n ** 32n % width);
  expect(fair.length).toBeLessThan(scaled.length);
  const drawn = draw(createRng(1), fair.length, 0, Number(width) - 1);
  expect(fair.findIndex((product, at) => Number(product >> 32n) !== drawn[at])).toBe(-1);
});

test("the state 1, 2, 3, 4 gives the published outputs of xoshiro128**", () => {
  const words = new Xoshiro128([1, 2, 3, 4]);
  const outputs = Array.from({ length: 6 }, () => words.next());
  expect(outputs).toEqual([11520, 0, 5927040, 70819200, 2031721883, 1637235492]);
});
