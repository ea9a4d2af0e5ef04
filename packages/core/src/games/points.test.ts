import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createRng, defaultRange, numbersIn } from "../index.ts";
import { seeded } from "../testing/arbitraries.ts";
import { checkGuess, expectedPoints, generateGuess, pointsGame, scoringSecrets } from "./points.ts";
import { session } from "./testing/session.ts";

const play = (secrets, ...typed) => session(pointsGame, { secrets }, typed);

test("a guess earns 10 if exact, 5 if at most 5 away, and otherwise 0", () => {
  expect([44, 45, 50, 55, 56].map((guess) => checkGuess(guess, 50))).toEqual([0, 5, 10, 5, 0]);
});

test.each([
  [1, 10, 1, 10],
  [200, 209, 200, 209],
  [1, 9, 1, 100],
  [0, 50, 1, 100],
  [50, 1, 1, 100],
])("a secret asked for in %d to %d is drawn from %d to %d", (start, end, min, max) => {
  const rng = createRng(1);
  const drawn = new Set(Array.from({ length: 2000 }, () => generateGuess(start, end, rng)));
  expect(drawn).toEqual(new Set(numbersIn({ min, max })));
});

test.each(["9", "0", "-20"])("the range %s falls back to 1 to 100, and says so", (top) => {
  expect(play([], top).lines.slice(-2)).toEqual([
    "A range needs at least 10 numbers, so this round uses 1 to 100.",
    "I am thinking of a number between 1 and 100.",
  ]);
});

test.each([
  ["12.5", "Please enter a whole number."],
  ["1.000", "ambiguous"],
  ["1e16", "9,007,199,254,740,991"],
])("the range %s gets one line and is asked again", (top, message) => {
  const { lines, turn } = play([], top);
  expect(lines.slice(2)).toEqual([expect.stringContaining(message)]);
  expect(turn.ask.prompt).toBe("What range do you want to play for? ");
});

test("an unusable guess does not spend the round", () => {
  const { eventsOf } = play([7], "10", "x", "0", "11", "7");
  expect(eventsOf("refused")).toHaveLength(3);
  expect(eventsOf("result")).toMatchObject([{ guess: 7, total: 10 }]);
});

test("the total is printed after a win and at the end, but not after a loss", () => {
  const { lines } = play([7, 50], "10", "7", "y", "50", "1", "n");
  expect(lines.filter((line) => /Total|won/.test(line))).toEqual([
    "Total points: 10",
    "Goodbye! You won 10 points.",
  ]);
});

test("a fixed secret outside the round's range ends the game with a problem", () => {
  const problem = "The secret 17 is outside the range 1 to 10.";
  expect(play([17], "10").turn.ask).toEqual({ kind: "end", problem });
});

test("on 1 to 100 the guesses from 6 to 95 earn 0.6 points, and the rest earn less", () => {
  const best = numbersIn(defaultRange).filter(
    (guess) => expectedPoints(guess, defaultRange) >= 0.6,
  );
  expect(best).toEqual(numbersIn({ min: 6, max: 95 }));
  expect(expectedPoints(50, defaultRange)).toBe(0.6);
  expect(expectedPoints(1, defaultRange)).toBe(0.35);
});

test.each([5, 6])("on 1 to 10 a guess of %i earns 5.5 and never loses", (guess) => {
  const range = { min: 1, max: 10 };
  expect(expectedPoints(guess, range)).toBe(5.5);
  expect(scoringSecrets(guess, range)).toEqual(range);
});

test("the figures agree with scoring the guess against every secret", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 50 }), fc.nat(30), fc.nat(30), (min, below, above) => {
      const guess = min + below;
      const range = { min, max: guess + above };
      const secrets = numbersIn(range);
      const total = secrets.reduce((sum, secret) => sum + checkGuess(guess, secret), 0);
      expect(expectedPoints(guess, range)).toBe(total / secrets.length);
      expect(numbersIn(scoringSecrets(guess, range))).toEqual(
        secrets.filter((secret) => checkGuess(guess, secret) > 0),
      );
    }),
    seeded,
  );
});

test("a guess that the game would refuse has no expected points", () => {
  expect(() => expectedPoints(0, defaultRange)).toThrow(
    "The guess 0 is outside the range 1 to 100.",
  );
  expect(() => expectedPoints(1, { min: 2, max: 1 })).toThrow("is empty");
});
