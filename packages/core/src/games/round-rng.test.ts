import { expect, test } from "vitest";
import { lettersGame, numberGame, pointsGame } from "../index.ts";
import { letterAt } from "./index.ts";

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
