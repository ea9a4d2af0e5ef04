import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lettersGame, numberGame, pointsGame, simulate, solveGame, trialsGame } from "../index.ts";
import { catalogEntry } from "../strategies/index.ts";
import { seeded } from "../testing/arbitraries.ts";

const range = { min: -1, max: 3 };
const words = [..."abcyyyyhlun0123", "-1", "10", "", "1.000", "1e99", "9".repeat(1001)];
const anyLines = fc.array(
  fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...words) }, fc.string({ unit: "binary" })),
  { maxLength: 40, size: "max" },
);

function answer(game, state, line) {
  const turn = game.answer(state, line);
  if (turn.ask.kind !== "simulation") return turn;
  const strategies = turn.ask.strategyIds.map((id) => catalogEntry(id).strategy);
  return game.resume(turn.state, simulate(strategies, turn.ask.job));
}

const copyOf = (value) => JSON.parse(JSON.stringify(value));

describe.each([
  ["letters", lettersGame, { secrets: ["c", "a", "b"] }],
  ["points", pointsGame, {}],
  ["trials", trialsGame, {}],
  ["number", numberGame, { range }],
  ["number against the adversary", numberGame, { range, adversary: true }],
  ["solve", solveGame, { range, strategy: "random" }],
])("%s", (_, game, setup) => {
  /** Checks every turn of many sessions of arbitrary lines. */
  const onAnyTurn = (check) =>
    fc.assert(
      fc.property(fc.integer(), anyLines, (seed, lines) => {
        let turn = game.start({ ...setup, seed });
        for (const line of lines) {
          check(turn, line);
          turn = answer(game, turn.state, line);
        }
      }),
      { ...seeded, numRuns: 40 },
    );

  test("answers a saved state as it does the original, and changes neither", async () => {
    await onAnyTurn(({ state }, line) => {
      const saved = copyOf(state);
      expect(game.answer(state, line)).toEqual(game.answer(copyOf(state), line));
      expect(state).toEqual(saved);
    });
  });

  test("passes over an empty line at any point", async () => {
    await onAnyTurn(({ state, ask }) => {
      expect(game.answer(state, " ")).toEqual({ state, ask, events: [] });
    });
  });

  test("can end at any point, says goodbye once, and prints no broken value", async () => {
    await onAnyTurn(({ state, events, ask }) => {
      const end = game.quit(state);
      expect(end.ask).toEqual({ kind: "end" });
      expect(game.quit(end.state).events).toEqual([]);
      const printed = [...events, ...end.events].flatMap(game.describe).map(({ text }) => text);
      expect([...printed, ask.prompt].join()).not.toMatch(/NaN|undefined|null|Infinity|\[object/);
    });
  });

  test("ends in silence when there is no input at all", () => {
    const { state } = game.start({ ...setup, seed: 0 });
    expect(game.quit(state)).toMatchObject({ events: [], ask: { kind: "end" } });
  });
});
