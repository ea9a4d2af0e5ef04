import * as fc from "fast-check";
import { expect, test } from "vitest";
import { binary, random, sizeOf } from "../index.ts";
import { createRng } from "../rng/rng.ts";
import { ranges, seeded } from "../testing/arbitraries.ts";
import { numberGame } from "./number.ts";
import { session } from "./testing/session.ts";

const play = (secret, ...typed) => session(numberGame, { secrets: [secret] }, typed.map(String));

function faceAdversary(strategy, range) {
  const rng = createRng(1);
  let turn = numberGame.start({ seed: 1, range, adversary: true });
  while (turn.state.phase === "guess") {
    const { min, max } = turn.state.steps.at(-1)?.after ?? range;
    turn = numberGame.answer(turn.state, String(strategy(min, max, range, rng)));
  }
  return turn;
}

test("the review tells what each guess ruled out, and the count against par", () => {
  expect(play(42, 50, "x", 101, 60, 25, 42).lines.slice(-5)).toEqual([
    "You took 4 guesses, 3 under par (7).",
    "  1. 50 ruled out 51 of 100.",
    "  2. 60 ruled out 0 of 49. Mistake: It was already ruled out.",
    "  3. 25 ruled out 25 of 49.",
    "  4. 42 found it among 24. Mistake: 37 does better on average.",
  ]);
});

test("an opening is a mistake only outside 37 to 64", () => {
  const isMistake = (guess) => play(1, guess, 1).eventsOf("review")[0].review.steps[0].isMistake;
  expect([36, 37, 64, 65].map(isMistake)).toEqual([true, false, false, true]);
});

test("the adversary answers consistently, forces par, and confesses", async () => {
  await fc.assert(
    fc.property(ranges(), (range) => {
      const bitLength = sizeOf(range).toString(2).length;
      expect(faceAdversary(binary, range).state.steps).toHaveLength(bitLength);
      const { state, events } = faceAdversary(random, range);
      const last = state.steps.at(-1).guess;
      expect(state.steps.length).toBeGreaterThanOrEqual(bitLength);
      expect(state.steps.every((step) => step.guess < last === (step.verdict === "low"))).toBe(
        true,
      );
      expect(events.at(-1)).toEqual({ kind: "confession" });
    }),
    seeded,
  );
});

test("the summary averages the rounds", () => {
  const { lines } = session(numberGame, { secrets: [5, 6] }, [..."5y46n"]);
  expect(lines.at(-1)).toBe("You played 2 rounds, at 1.5 guesses on average.");
});

test("a fixed secret outside the range throws", () => {
  expect(() => play(101)).toThrow("outside the range 1 to 100");
});

test("the adversary keeps the higher side on a tie", () => {
  const { lines } = session(numberGame, { range: { min: 1, max: 3 }, adversary: true }, ["2"]);
  expect(lines.at(-1)).toBe("2 is too low. Only 3 is left.");
});
