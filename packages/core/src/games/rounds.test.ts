import { expect, test } from "vitest";
import { lettersGame, noLimitGame, numberGame, pointsGame, solveGame } from "../index.ts";
import { letterAt } from "./index.ts";
import { historyOf } from "./rounds.ts";

test.each([
  ["letters", lettersGame, (state) => letterAt(state.round.secret)],
  ["points", pointsGame, (state) => String(state.secret ?? 100)],
  ["number", numberGame, (state) => String(state.secret)],
])("in %s the seed fixes the secrets, and each round draws anew", (_, game, winningLine) => {
  const secretsOf = (seed, skippedRounds = 0) => {
    const secrets = [];
    let { state } = game.start({ seed, skippedRounds });
    while (secrets.length < 10) {
      if (state.phase === "guess") secrets.push(winningLine(state));
      ({ state } = game.answer(state, state.phase === "again" ? "y" : winningLine(state)));
    }
    return secrets;
  };
  expect(secretsOf(0)).toEqual(secretsOf(0));
  expect(secretsOf(0)).not.toEqual(secretsOf(1));
  expect(secretsOf(0, 3).slice(0, 7)).toEqual(secretsOf(0).slice(3));
  expect(new Set(secretsOf(0)).size).toBeGreaterThan(5);
});

test.each([
  ["number", numberGame, "1"],
  ["no-limit", noLimitGame, "1"],
  ["solve", solveGame, "higher"],
])("a move in %s shares the earlier steps, and does not list them", (_, game, line) => {
  let { state } = game.start({ seed: 1, secrets: [9] });
  state = game.answer(state, line).state;
  Object.defineProperty(state, "steps", {
    get: () => expect.unreachable("The steps were listed."),
  });
  const next = game.answer(state, line).state;
  expect(historyOf(next)?.earlier).toBe(historyOf(state));
  expect(next.steps).toHaveLength(2);
});
