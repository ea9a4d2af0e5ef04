import { expect, test } from "vitest";
import { checkGuess, generateGuess, numbersIn, pointsGame, updatePoints } from "../../index.ts";
import { createRng } from "../../rng/rng.ts";
import { session } from "../testing/session.ts";

const play = (secrets, ...typed) => session(pointsGame, { secrets }, typed);
const earned = (guess, max) =>
  numbersIn({ min: 1, max })
    .map((secret) => checkGuess(guess, secret))
    .reduce(updatePoints);

test("a guess earns 10 if exact, 5 if at most 5 away, and otherwise 0", () => {
  expect([44, 45, 50, 55, 56].map((guess) => checkGuess(guess, 50))).toEqual([0, 5, 10, 5, 0]);
});

test("the best guesses earn 0.6 a round on 1 to 100, and 5.5 on 1 to 10", () => {
  const best = numbersIn({ min: 1, max: 100 }).filter((guess) => earned(guess, 100) === 60);
  expect(best).toEqual(numbersIn({ min: 6, max: 95 }));
  expect([earned(5, 10), earned(6, 10)]).toEqual([55, 55]);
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
