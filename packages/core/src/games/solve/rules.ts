import { readChoice } from "../../input/words.ts";
import { createRng } from "../../rng/rng.ts";
import { defaultRange, type Range, rangeProblem, refuse, sizeOf } from "../../search/range.ts";
import { type Step, takeStep, type Verdict } from "../../search/step.ts";
import { catalogEntry } from "../../strategies/catalog.ts";
import { type Ask, askIn, type Game, type Turn } from "../game.ts";
import { extended, type History, historyOf, withHistory } from "../history.ts";
import { yesOrNo } from "../questions.ts";
import { refusalEvents } from "../refused.ts";
import { addRound, emptyScorecard, type Scorecard } from "../scorecard.ts";
import {
  answerPrompt,
  answerWords,
  describe,
  nothingToUndo,
  prompts,
  requestAnswer,
} from "./text.ts";
import type { Contradiction, SolveEvent, SolveSetup, SolveState } from "./types.ts";

type SolveTurn = Turn<SolveState, SolveEvent>;

/**
 * The guess awaiting an answer. It follows from the state, so an undo brings the same one back.
 */
export function openGuess(state: SolveState): number {
  const { setup, scorecard } = state;
  const history = historyOf(state);
  const { min, max } = history?.last.after ?? setup.range;
  const rng = createRng(setup.seed, "solve", scorecard.rounds, history?.length ?? 0);
  return catalogEntry(setup.strategy).strategy(min, max, setup.range, rng);
}

function askOf(state: SolveState): Ask {
  if (state.phase === "answer") return { kind: "line", prompt: answerPrompt(openGuess(state)) };
  return askIn(state.phase, prompts);
}

function turn(state: SolveState, ...events: readonly SolveEvent[]): SolveTurn {
  return { state, events, ask: askOf(state) };
}

function startRound(setup: Required<SolveSetup>, scorecard: Scorecard): SolveTurn {
  return turn(
    { setup, phase: "answer", steps: [], scorecard },
    { kind: "round", range: setup.range, strategyName: catalogEntry(setup.strategy).name },
  );
}

function start({ seed, range = defaultRange, strategy = "binary" }: SolveSetup): SolveTurn {
  refuse(rangeProblem(range));
  return startRound({ seed, range, strategy }, emptyScorecard);
}

function moved(
  { setup, scorecard }: SolveState,
  phase: SolveState["phase"],
  history: History,
): SolveState {
  return withHistory({ setup, phase, scorecard }, history);
}

/** The latest answer in the other direction is the one that set the bound just crossed. */
function contradictionOf(last: Step, history: History, range: Range): Contradiction {
  let link = history;
  while (link?.last.verdict === last.verdict) link = link.earlier;
  return { kind: "contradiction", last, earlier: link?.last ?? null, range };
}

function takeVerdict(state: SolveState, verdict: Verdict): SolveTurn {
  const { setup, scorecard } = state;
  const earlier = historyOf(state);
  const step = takeStep(earlier?.last.after ?? setup.range, openGuess(state), verdict);
  const history = extended(earlier, step);
  if (verdict === "correct") {
    return turn(
      { ...moved(state, "again", history), scorecard: addRound(scorecard, history.length) },
      { kind: "found", secret: step.guess, guesses: history.length },
    );
  }
  return sizeOf(step.after) > 0
    ? turn(moved(state, "answer", history), { kind: "narrowed", step })
    : turn(moved(state, "contradiction", history), contradictionOf(step, earlier, setup.range));
}

function undo(state: SolveState): SolveTurn {
  const history = historyOf(state);
  if (history === null) return turn(state, { kind: "refused", message: nothingToUndo });
  return turn(moved(state, "answer", history.earlier), { kind: "undone", step: history.last });
}

function quit(state: SolveState): SolveTurn {
  const { scorecard, phase } = state;
  const over: SolveState = { ...state, phase: "over" };
  const hasSummary = scorecard.rounds > 0 && phase !== "over";
  return hasSummary ? turn(over, { kind: "summary", scorecard }) : turn(over);
}

function takeAnswer(state: SolveState, line: string): SolveTurn {
  const word = readChoice(line, answerWords);
  if (!word.ok) return turn(state, ...refusalEvents(word.refusal, requestAnswer));
  return word.value === "undo" ? undo(state) : takeVerdict(state, word.value);
}

function settleContradiction(state: SolveState, line: string): SolveTurn {
  const word = readChoice(line, answerWords);
  if (word.ok && word.value === "undo") return undo(state);
  const takeBack = yesOrNo(line);
  if (!takeBack.ok) return turn(state, ...takeBack.events);
  return takeBack.value ? undo(state) : turn({ ...state, phase: "again" });
}

function takeAgain(state: SolveState, line: string): SolveTurn {
  const again = yesOrNo(line);
  if (!again.ok) return turn(state, ...again.events);
  return again.value ? startRound(state.setup, state.scorecard) : quit(state);
}

function answer(state: SolveState, line: string): SolveTurn {
  switch (state.phase) {
    case "answer":
      return takeAnswer(state, line);
    case "contradiction":
      return settleContradiction(state, line);
    case "again":
      return takeAgain(state, line);
    case "over":
      return turn(state);
  }
}

export const solveGame: Game<SolveSetup, SolveState, SolveEvent> = {
  start,
  answer,
  quit,
  describe,
};
