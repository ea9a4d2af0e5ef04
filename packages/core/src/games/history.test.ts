import { expect, test } from "vitest";
import { noLimitGame, numberGame, solveGame } from "../index.ts";
import { historyOf } from "./history.ts";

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
