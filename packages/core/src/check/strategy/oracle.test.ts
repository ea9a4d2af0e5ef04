import * as fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../../testing/arbitraries.ts";
import { checkStrategy } from "./check-strategy.ts";

const parOf = ({ min, max }) => (max - min + 1).toString(2).length;
const isLegal = (guess, low, high) => Number.isInteger(guess) && low <= guess && guess <= high;

/** Every mix of these parts is one mutant of the midpoint. `coin` is 0 or 1. */
const middles = [
  (low, high) => (low + high) / 2,
  (low, high) => (low + high + 1) / 2,
  (low, high) => (low + high - 1) / 2,
  (low, high) => (high - low) / 2,
  (low, high) => (low + high) / 3,
  (low, high) => low + high / 2,
  (low, high) => low + (high - low) / 3,
  (low, high) => high - (high - low) / 2,
  (low) => low,
  (low, high, coin) => (low + high + coin()) / 2,
  (low, high, coin) => (coin() ? high : (low + high) / 2),
  (low, high, coin) => (low + high) / 2 + (high - low === 2 ? 2 * coin() : 0),
];
const roundings = [Math.floor, Math.ceil, Math.trunc, (value) => value];
const endings = [
  (guess) => guess,
  (guess) => guess + 1,
  (guess, _, high) => Math.min(guess + 1, high),
  (guess, low, high) => (low === high ? undefined : guess),
];
const mutants = middles.flatMap((middle) =>
  roundings.flatMap((round) =>
    endings.map((end) => (low, high, coin) => end(round(middle(low, high, coin)), low, high)),
  ),
);

/** The longest and mean game on one secret, over both sides of every coin. Infinite if it can fail. */
function costOf(mutant, secret, low, high) {
  const guesses = new Set([0, 1].map((side) => mutant(low, high, () => side)));
  const costs = [...guesses].map((guess) => {
    if (!isLegal(guess, low, high)) return { worst: Infinity, mean: Infinity };
    if (guess === secret) return { worst: 0, mean: 0 };
    return guess < secret
      ? costOf(mutant, secret, guess + 1, high)
      : costOf(mutant, secret, low, guess - 1);
  });
  return { worst: 1 + Math.max(...costs.map(({ worst }) => worst)), mean: 1 + meanOf(costs) };
}

const meanOf = (costs) => costs.reduce((sum, { mean }) => sum + mean, 0) / costs.length;

function label(mutant, range, limit) {
  const { min, max } = range;
  const costs = Array.from({ length: max - min + 1 }, (_, i) => costOf(mutant, min + i, min, max));
  const failing = costs.findIndex(({ worst }) => worst > limit);
  if (failing >= 0) return { verdict: "wrong", failure: { secret: min + failing } };
  const worst = Math.max(...costs.map((cost) => cost.worst));
  const verdict = worst <= parOf(range) ? "within-par" : "over-par";
  return { verdict, worst, mean: expect.closeTo(meanOf(costs), 9), sample: null };
}

test("every mutant of the midpoint gets the oracle's verdict, figures and smallest secret", async () => {
  const terms = fc.record({
    min: fc.integer({ min: -8, max: 8 }),
    size: fc.integer({ min: 3, max: 14 }),
    limit: fc.integer({ min: 3, max: 30 }),
  });
  const counts = { wrong: 0, "over-par": 0, "within-par": 0 };
  const drawn = await fc.sample(terms, { ...seeded, numRuns: mutants.length });
  for (const [index, { min, size, limit }] of drawn.entries()) {
    const mutant = mutants[index];
    const range = { min, max: min + size - 1 };
    const strategy = (low, high, _, rng) => mutant(low, high, () => rng.int(0, 1));
    const expected = label(mutant, range, limit);
    expect(checkStrategy(strategy, range, { limit }), `mutant ${index}`).toMatchObject(expected);
    counts[expected.verdict]++;
  }
  expect(counts).toEqual({ wrong: 142, "over-par": 26, "within-par": 24 });
});

test("a strategy that keeps state is judged by the worst game that an onlooker saw", async () => {
  const lapse = fc.record({
    first: fc.nat(50_000),
    calls: fc.integer({ min: 1, max: 30 }),
    mutant: fc.constantFrom(...mutants),
    max: fc.constantFrom(7, 100, 20_000),
  });
  await fc.assert(
    fc.property(lapse, ({ first, calls, mutant, max }) => {
      const range = { min: 1, max };
      const seen = { turn: 0, length: 0, worst: 0, isWrong: false };
      const strategy = (low, high) => {
        const isLapse = seen.turn++ >= first && seen.turn <= first + calls;
        const guess = isLapse ? mutant(low, high, () => 1) : Math.floor((low + high) / 2);
        seen.length = low === 1 && high === max ? 1 : seen.length + 1;
        seen.worst = Math.max(seen.worst, seen.length);
        seen.isWrong ||= !isLegal(guess, low, high);
        return guess;
      };
      const report = checkStrategy(strategy, range);
      const verdict = seen.worst <= parOf(range) ? "within-par" : "over-par";
      expect(seen.turn).toBeGreaterThan(first);
      expect(report).toMatchObject(
        seen.isWrong ? { verdict: "wrong" } : { verdict, worst: seen.worst },
      );
    }),
    { ...seeded, numRuns: 30 },
  );
});
