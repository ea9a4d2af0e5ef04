import * as fc from "fast-check";
import { expect, test } from "vitest";
import { binary, bruteForce, byTen, numbersIn, play, trace } from "../index.ts";
import { LARGEST, puzzles, seeded } from "../testing/arbitraries.ts";
import { catalogEntry } from "./index.ts";

const guessesFor = (strategy, secret, max) => trace(strategy, secret, { min: 1, max }).guesses;
const countsFor = (strategy, max) =>
  numbersIn({ min: 1, max }).map((secret) => play(strategy, secret, { min: 1, max }));

function countUp(secret, { min }) {
  return Array.from({ length: secret - min + 1 }, (_, index) => min + index);
}

function climbThenDescend(secret, { min, max }) {
  const guesses = [];
  let guess = min - 1;
  while (guess < secret) {
    guess = Math.min(guess + 10, max);
    guesses.push(guess);
  }
  while (guess > secret) guesses.push(--guess);
  return guesses;
}

function halveWithBigInts(secret, { min, max }) {
  const middle = Number((BigInt(min) + BigInt(max)) >> 1n);
  if (middle === secret) return [middle];
  const side = middle < secret ? { min: middle + 1, max } : { min, max: middle - 1 };
  return [middle, ...halveWithBigInts(secret, side)];
}

test.each([
  ["Brute Force counts up", bruteForce, countUp, 500],
  ["By Ten climbs and then descends", byTen, climbThenDescend, 2000],
  ["Binary halves as exact arithmetic would", binary, halveWithBigInts, LARGEST],
])("%s on any range", async (_, strategy, oracle, mostNumbers) => {
  await fc.assert(
    fc.property(puzzles(mostNumbers), ({ range, secret }) => {
      expect(trace(strategy, secret, range).guesses).toEqual(oracle(secret, range));
    }),
    seeded,
  );
});

test("By Ten comes down by one after it overshoots", () => {
  expect(guessesFor(byTen, 48, 100)).toEqual([10, 20, 30, 40, 50, 49, 48]);
});

test("By Ten stops at the top of a range that does not end on a ten", () => {
  expect(guessesFor(byTen, 23, 26)).toEqual([10, 20, 26, 25, 24, 23]);
});

test.each([
  [1, 1],
  [100, 7],
  [2 ** 32, 33],
  [LARGEST, 53],
])("Binary finds the top of 1 to %d in %d guesses", (max, count) => {
  expect(guessesFor(binary, max, max)).toHaveLength(count);
});

test.each([
  ["brute-force", 26, 351, 26],
  ["brute-force", 100, 5050, 100],
  ["brute-force", 1000, 500_500, 1000],
  ["binary", 26, 104, 5],
  ["binary", 100, 580, 7],
  ["binary", 1000, 8987, 10],
  ["by-ten", 26, 153, 11],
  ["by-ten", 100, 1000, 19],
  ["by-ten", 1000, 55_000, 109],
])("%s finds all of 1 to %d in %d guesses, at worst %d a game", (id, max, total, worst) => {
  const counts = countsFor(catalogEntry(id).strategy, max);
  expect(counts.reduce((sum, count) => sum + count)).toBe(total);
  expect(Math.max(...counts)).toBe(worst);
});

test("each further guess lets Binary find twice as many secrets, until none are left", () => {
  const counts = countsFor(binary, 100);
  const found = [1, 2, 3, 4, 5, 6, 7].map((depth) => counts.filter((n) => n === depth).length);
  expect(found).toEqual([1, 2, 4, 8, 16, 32, 37]);
});

test("on 1 to 100 By Ten beats Binary on 14 secrets, and Brute Force on 5", () => {
  const toBeat = countsFor(binary, 100);
  const wins = (rival) => countsFor(rival, 100).filter((count, at) => count < toBeat[at]).length;
  expect([wins(byTen), wins(bruteForce)]).toEqual([14, 5]);
});
