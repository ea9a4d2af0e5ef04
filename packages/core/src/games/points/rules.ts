import { readWholeNumber } from "../../input/whole-number.ts";
import { secretProblem } from "../../search/range.ts";
import { askIn, type Game, type Turn } from "../game.ts";
import { numberIn, yesOrNo } from "../questions.ts";
import { refusalEvents } from "../refused.ts";
import { rngForRound } from "../round-rng.ts";
import { checkGuess, generateGuess, isPlayable, playableRange, updatePoints } from "./scoring.ts";
import { describe, prompts } from "./text.ts";
import type { PointsEvent, PointsSetup, PointsState } from "./types.ts";

type PointsTurn = Turn<PointsState, PointsEvent>;

function turn(state: PointsState, ...events: readonly PointsEvent[]): PointsTurn {
  return { state, events, ask: askIn(state.phase, prompts) };
}

function start(setup: PointsSetup): PointsTurn {
  return turn({ setup, phase: "range", rounds: 0, total: 0 }, { kind: "welcome" });
}

function takeRange(state: PointsState, line: string): PointsTurn {
  const top = readWholeNumber(line);
  if (!top.ok) return turn(state, ...refusalEvents(top.refusal));

  const { setup, rounds } = state;
  const wanted = { min: 1, max: top.value };
  const range = playableRange(wanted);
  const rng = rngForRound(setup.seed, (setup.skippedRounds ?? 0) + rounds);
  const secret = setup.secrets?.[rounds] ?? generateGuess(range.min, range.max, rng);
  const problem = secretProblem(secret, range);
  if (problem !== null) return { ...quit(state), ask: { kind: "end", problem } };

  const notices: PointsEvent[] = isPlayable(wanted) ? [] : [{ kind: "fallback" }];
  return turn({ ...state, phase: "guess", range, secret }, ...notices, { kind: "round", range });
}

function takeGuess(state: PointsState & { phase: "guess" }, line: string): PointsTurn {
  const { setup, range, secret } = state;
  const guess = numberIn(range, line);
  if (!guess.ok) return turn(state, ...guess.events);

  const points = checkGuess(guess.value, secret);
  const total = updatePoints(state.total, points);
  return turn(
    { setup, phase: "again", rounds: state.rounds + 1, total },
    { kind: "result", range, guess: guess.value, secret, points, total },
  );
}

function takeAgain(state: PointsState, line: string): PointsTurn {
  const again = yesOrNo(line);
  if (!again.ok) return turn(state, ...again.events);
  return again.value ? turn({ ...state, phase: "range" }, { kind: "welcome" }) : quit(state);
}

function quit({ setup, phase, rounds, total }: PointsState): PointsTurn {
  const over: PointsState = { setup, phase: "over", rounds, total };
  return rounds > 0 && phase !== "over" ? turn(over, { kind: "goodbye", total }) : turn(over);
}

function answer(state: PointsState, line: string): PointsTurn {
  switch (state.phase) {
    case "range":
      return takeRange(state, line);
    case "guess":
      return takeGuess(state, line);
    case "again":
      return takeAgain(state, line);
    case "over":
      return turn(state);
  }
}

export const pointsGame: Game<PointsSetup, PointsState, PointsEvent> = {
  start,
  answer,
  quit,
  describe,
};
