import * as fc from "fast-check";
import { expect, test } from "vitest";
import { puzzles, ranges, seeded } from "../testing/arbitraries.ts";
import { bestTotal, isBestGuess, par } from "./par.ts";
import { numbersIn, sizeOf } from "./range.ts";

// The oracle: for each size, try every first guess.
const MOST = 200;
const totals = [0];
const worsts = [0];
const totalAfter = (below, above) => below + above + 1 + totals[below] + totals[above];
for (let size = 1; size <= MOST; size++) {
  const splits = Array.from({ length: size }, (_, below) => [below, size - 1 - below]);
  totals.push(Math.min(...splits.map(([below, above]) => totalAfter(below, above))));
  worsts.push(1 + Math.min(...splits.map(([a, b]) => Math.max(worsts[a], worsts[b]))));
}

test("par and the best total agree with trying every first guess", () => {
  expect(worsts.map((_, size) => par(size))).toEqual(worsts);
  expect(totals.map((_, size) => Number(bestTotal(size)))).toEqual(totals);
});

test("par is the bit length of any size", async () => {
  await fc.assert(
    fc.property(ranges().map(sizeOf), (size) => par(size) === size.toString(2).length),
    seeded,
  );
});

test("par is exact where a logarithm would round wrongly", () => {
  const sizes = [15, 16, 128, 2 ** 49 - 1, 2 ** 49, 2 ** 53 - 1];
  expect(sizes.map(par)).toEqual([4, 5, 8, 49, 50, 53]);
});

test("the best totals for 1 to 10 numbers follow OEIS A001855", () => {
  const first = numbersIn({ min: 1, max: 10 }).map((size) => Number(bestTotal(size)));
  expect(first).toEqual([1, 3, 5, 8, 11, 14, 17, 21, 25, 29]);
});

test("a guess is best exactly when the best total can still be reached", async () => {
  await fc.assert(
    fc.property(puzzles(MOST), ({ range, secret: guess }) => {
      const total = totalAfter(guess - range.min, range.max - guess);
      expect(isBestGuess(guess, range)).toBe(total === totals[sizeOf(range)]);
    }),
    seeded,
  );
});

test("on 1 to 100 the best openings are 37 to 64", () => {
  const tried = numbersIn({ min: -5, max: 105 });
  const best = tried.filter((guess) => isBestGuess(guess, { min: 1, max: 100 }));
  expect(best).toEqual(numbersIn({ min: 37, max: 64 }));
});
