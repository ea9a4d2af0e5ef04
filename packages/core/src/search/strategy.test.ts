import { expect, test } from "vitest";
import { binary, bruteForce } from "../index.ts";
import { LARGEST } from "../testing/arbitraries.ts";
import { IllegalGuessError, stepsOf, trace } from "./strategy.ts";

test("a trace records what was possible before and after each guess", () => {
  expect(trace(binary, 25).steps).toEqual([
    { guess: 50, verdict: "high", before: { min: 1, max: 100 }, after: { min: 1, max: 49 } },
    { guess: 25, verdict: "correct", before: { min: 1, max: 49 }, after: { min: 25, max: 25 } },
  ]);
});

test("a guess that was already ruled out narrows nothing", () => {
  expect(stepsOf([40, 60, 10, 90], 50, { min: 1, max: 100 }).at(-1).after).toEqual({
    min: 41,
    max: 59,
  });
});

test.each([0, 101, 1.5, Number.NaN, "50", undefined, 50])(
  "a strategy that always guesses %o is stopped",
  (guess) => {
    const play = () => trace(() => guess, 7);
    expect(play).toThrow(IllegalGuessError);
    expect(play).toThrow(
      new RegExp(`^It guessed .*${guess}"?, but a guess must be a whole number`),
    );
  },
);

test.each([
  [0, 1, 100, "The secret 0 is outside the range 1 to 100."],
  [5, 9, 1, "is empty"],
  [5, 1, 2 ** 53, "9,007,199,254,740,991"],
  [5, 0, LARGEST, "at most 9,007,199,254,740,991 numbers"],
])("the secret %d in %d to %d is refused with the cause", (secret, min, max, cause) => {
  expect(() => trace(binary, secret, { min, max })).toThrow(cause);
});

test("a trace of over a million guesses is refused", () => {
  const range = { min: 1, max: 1e7 };
  expect(() => trace(bruteForce, 1e6 + 1, range)).toThrow("at most 1,000,000 guesses");
});
