import { adversaryVerdict } from "../../search/adversary.ts";
import { par } from "../../search/par.ts";
import { defaultRange, rangeProblem, refuse, secretProblem, sizeOf } from "../../search/range.ts";
import { judge, takeStep } from "../../search/step.ts";
import { askIn, type Game, type Turn } from "../game.ts";
import { extended, historyOf, withHistory } from "../history.ts";
import { numberIn, yesOrNo } from "../questions.ts";
import { rngForRound } from "../round-rng.ts";
import { addRound, emptyScorecard, type Scorecard } from "../scorecard.ts";
import { reviewGame } from "./review.ts";
import { describe, prompts } from "./text.ts";
import type { NumberEvent, NumberSetup, NumberState } from "./types.ts";

type NumberTurn = Turn<NumberState, NumberEvent>;

function turn(state: NumberState, ...events: readonly NumberEvent[]): NumberTurn {
  return { state, events, ask: askIn(state.phase, prompts) };
}

function startRound(setup: Required<NumberSetup>, scorecard: Scorecard): NumberTurn {
  const { seed, range, secrets, adversary } = setup;
  const { rounds } = scorecard;
  const secret = adversary
    ? null
    : (secrets[rounds] ??
      rngForRound(seed, setup.skippedRounds + rounds).int(range.min, range.max));
  return turn(
    { setup, phase: "guess", secret, steps: [], scorecard },
    { kind: "round", range, par: par(sizeOf(range)) },
  );
}

function start(setup: NumberSetup): NumberTurn {
  const { seed, skippedRounds = 0, range = defaultRange, secrets = [], adversary = false } = setup;
  refuse(rangeProblem(range));
  for (const secret of secrets) refuse(secretProblem(secret, range));
  return startRound({ seed, skippedRounds, range, secrets, adversary }, emptyScorecard);
}

function finishRound(state: NumberState, winningGuess: NumberEvent): NumberTurn {
  const { setup, steps } = state;
  const confession: NumberEvent[] = setup.adversary ? [{ kind: "confession" }] : [];
  return turn(
    { ...state, phase: "again", scorecard: addRound(state.scorecard, steps.length) },
    winningGuess,
    { kind: "review", review: reviewGame(steps, setup.range) },
    ...confession,
  );
}

function takeGuess(state: NumberState, line: string): NumberTurn {
  const { setup, phase, secret, scorecard } = state;
  const guess = numberIn(setup.range, line);
  if (!guess.ok) return turn(state, ...guess.events);

  const history = historyOf(state);
  const left = history?.last.after ?? setup.range;
  const verdict =
    secret === null ? adversaryVerdict(guess.value, left) : judge(guess.value, secret);
  const step = takeStep(left, guess.value, verdict);
  const next = verdict === "correct" ? finishRound : turn;
  const moved = withHistory({ setup, phase, secret, scorecard }, extended(history, step));
  return next(moved, { kind: "guess", step });
}

function quit(state: NumberState): NumberTurn {
  const { scorecard, phase } = state;
  const over: NumberState = { ...state, phase: "over" };
  const hasSummary = scorecard.rounds > 0 && phase !== "over";
  return hasSummary ? turn(over, { kind: "summary", scorecard }) : turn(over);
}

function answer(state: NumberState, line: string): NumberTurn {
  if (state.phase === "over") return turn(state);
  if (state.phase === "guess") return takeGuess(state, line);
  const again = yesOrNo(line);
  if (!again.ok) return turn(state, ...again.events);
  return again.value ? startRound(state.setup, state.scorecard) : quit(state);
}

export const numberGame: Game<NumberSetup, NumberState, NumberEvent> = {
  start,
  answer,
  quit,
  describe,
};
