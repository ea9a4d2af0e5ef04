import * as fc from "fast-check";
import { expect, test } from "vitest";
import { alphabet, binary, lettersGame, levelFor, numbersIn, trace } from "../index.ts";
import { seeded } from "../testing/arbitraries.ts";
import { session } from "./testing/session.ts";

const play = (secrets, typed, stage = 4) =>
  session(lettersGame, { secrets: [...secrets], stage }, [...typed]);

/** The last lines of a session whose rounds take these numbers of guesses. */
function summaryOf(counts) {
  const rounds = counts.map((count) => "c".padStart(count, "a"));
  return play("c".repeat(counts.length), `${rounds.join("y")}n`).lines.slice(-2);
}

test.each([
  ["invalid input counts, and is never the worst", "x", "f6rvx", 5, "f"],
  ["an empty line does not count", "c", "m  c", 2, "m"],
  ["a repeated guess counts", "c", "mmc", 3, "m"],
  ["the earlier of two equally bad guesses is the worst", "c", "eac", 3, "e"],
  ["the worst guess is shown in lower case", "c", "aZc", 3, "z"],
  ["only invalid misses leave no worst guess", "c", "6c", 2, "not available"],
  ["a number past the limits is an invalid guess", "c", ["9".repeat(1001), "a", "c"], 3, "a"],
])("%s", (_, secret, typed, guesses, worst) => {
  const { lines } = play(secret, typed);
  expect(lines).toContain(`Number of Guesses: ${guesses}`);
  expect(lines).toContain(`Worst Letter Guess: ${worst}`);
});

test("the stats of any round match a tally of what was typed", async () => {
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(..."abklnoyzAZ6? ")), (misses) => {
      const distance = (letter) => Math.abs(letter.charCodeAt(0) - "m".charCodeAt(0));
      const valid = misses.join("").toLowerCase().match(/[a-z]/g) ?? [];
      const [worst = "not available"] = valid.sort((a, b) => distance(b) - distance(a));
      const { lines } = play("m", [...misses, "m"]);
      expect(lines).toContain(`Number of Guesses: ${misses.filter((m) => m !== " ").length + 1}`);
      expect(lines).toContain(`Worst Letter Guess: ${worst}`);
    }),
    seeded,
  );
});

test("a capital is compared by its place in the alphabet", () => {
  expect(play("c", "D").lines.at(-1)).toBe("Your guess is too high.");
});

test("5 and 10 guesses are both Intermediate", () => {
  expect([4, 5, 10, 11].map(levelFor).join()).toBe("Expert,Intermediate,Intermediate,Beginner");
});

test("perfect play is ranked Expert on only 15 secrets", () => {
  const counts = numbersIn(alphabet).map((place) => trace(binary, place, alphabet).steps.length);
  expect(counts.filter((count) => levelFor(count) === "Expert")).toHaveLength(15);
});

test.each([
  ["3.5", "Expert", [3, 4]],
  ["4.0", "Expert", [4]],
  ["4.33", "Expert", [4, 4, 5]],
  ["5.0", "Expert", [4, ...Array(300).fill(5)]],
  ["10.0", "Beginner", [11, ...Array(300).fill(10)]],
])("an average shown as %s is ranked %s before it is rounded", (average, level, counts) => {
  expect(summaryOf(counts)).toEqual([
    `Average Number of Guesses: ${average}`,
    `Overall Level: ${level}`,
  ]);
});

test("stage 3 plays again, but has no summary", () => {
  const { eventsOf, lines } = play("cc", "c?ycn", 3);
  expect(lines).toContain("Please answer yes or no.");
  expect(["welcome", "stats", "summary"].map((kind) => eventsOf(kind).length)).toEqual([1, 2, 0]);
});

test("the end of input sums up the finished rounds only", () => {
  const { events } = lettersGame.quit(play("cc", "mcyaaa").turn.state);
  expect(events).toMatchObject([{ kind: "summary", scorecard: { rounds: 1, totalGuesses: 2 } }]);
});

test("20,000 rounds each count afresh, and end in one summary", () => {
  const { eventsOf } = play("c".repeat(20_000), `${"mcy".repeat(19_999)}mcn`);
  expect(eventsOf("summary").map((event) => event.scorecard)).toEqual([
    { rounds: 20_000, totalGuesses: 40_000, lowest: 2, highest: 2 },
  ]);
});

test("every letter can be drawn, and nothing else", () => {
  const secretOf = (_, seed) => lettersGame.start({ seed }).state.round.secret;
  expect(new Set(Array.from({ length: 500 }, secretOf))).toEqual(new Set(numbersIn(alphabet)));
});
