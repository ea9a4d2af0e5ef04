import * as fc from "fast-check";
import { expect, test } from "vitest";
import { catalog } from "../index.ts";
import { puzzles, seeded } from "../testing/arbitraries.ts";
import { openGuess, solveGame } from "./solve.ts";
import { session } from "./testing/session.ts";

const play = (typed, setup = {}) => session(solveGame, setup, [...typed]);

test("every strategy finds the number of a person who answers truly", async () => {
  await fc.assert(
    fc.property(fc.constantFrom(...catalog), puzzles(100), ({ id }, { range, secret }) => {
      let turn = solveGame.start({ seed: 1, range, strategy: id });
      while (turn.state.phase === "answer") {
        const side = Math.sign(secret - openGuess(turn.state));
        turn = solveGame.answer(turn.state, ["lower", "correct", "higher"][side + 1]);
      }
      expect(turn.events).toMatchObject([{ kind: "found", secret }]);
    }),
    seeded,
  );
});

test("higher every time, also at 100, is named as a contradiction", () => {
  expect(play("hhhhhhh").lines.at(-1)).toContain(
    "you said higher than 100, but we agreed on a number from 1 to 100",
  );
});

test("both of two clashing answers are named", () => {
  expect(play("hlllll").lines.at(-1)).toContain(
    "you said lower than 51, but earlier you said higher than 50",
  );
});

test.each(["y", "u"])("%s takes back the answer that made a contradiction", (reply) => {
  expect(play(`hlllll${reply}c`).lines.at(-1)).toBe("Your number is 51. That took 6 guesses.");
});

test("a round left in contradiction is not counted", () => {
  const { turn, eventsOf } = play("hlllllnn");
  expect(turn.ask.kind).toBe("end");
  expect(eventsOf("summary")).toEqual([]);
});

test("an undo brings back the same guess, even a random one", () => {
  const setup = { strategy: "random", range: { min: 1, max: 1e9 } };
  expect(play("hlu", setup).turn.ask).toEqual(play("h", setup).turn.ask);
});

test("an undo before any answer is refused", () => {
  expect(play("u").lines.at(-1)).toBe("There is no answer to take back yet.");
});

test("the earlier answer named is the one that clashes, not the first of its kind", () => {
  expect(play("hhllll").lines.at(-1)).toContain(
    "you said lower than 76, but earlier you said higher than 75",
  );
});
