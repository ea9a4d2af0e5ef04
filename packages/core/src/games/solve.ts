// Solve: the player keeps the secret, and a strategy guesses it.

import { countOf, guessCount } from "../format.ts";
import { readChoice } from "../input/readers.ts";
import { createRng } from "../rng/rng.ts";
import { defaultRange, type Range, rangeProblem, refuse, sizeOf } from "../search/range.ts";
import { type Step, takeStep, type Verdict } from "../search/step.ts";
import { catalogEntry } from "../strategies/catalog.ts";
import { type Ask, askIn, type Game, type Line, line, type Turn } from "./game.ts";
import {
  againPrompt,
  describeLeft,
  formatAverage,
  type Refused,
  refusalEvents,
  yesOrNo,
} from "./prompts.ts";
import {
  addRound,
  emptyScorecard,
  extended,
  type History,
  historyOf,
  type Scorecard,
  withHistory,
} from "./rounds.ts";

export interface SolveSetup {
  readonly seed: number;
  readonly range?: Range;
  /** A catalog id. */
  readonly strategy?: string;
}

export interface SolveState {
  readonly setup: Required<SolveSetup>;
  readonly phase: "answer" | "contradiction" | "again" | "over";
  /** This round's guesses, each with the person's answer. */
  readonly steps: readonly Step[];
  readonly scorecard: Scorecard;
}

/** `last` left no number possible. It clashes with `earlier`, or with the range if that is null. */
export interface Contradiction {
  readonly kind: "contradiction";
  readonly last: Step;
  readonly earlier: Step | null;
  readonly range: Range;
}

export type SolveEvent =
  | { readonly kind: "round"; readonly range: Range; readonly strategyName: string }
  | { readonly kind: "narrowed"; readonly step: Step }
  | { readonly kind: "undone"; readonly step: Step }
  | { readonly kind: "found"; readonly secret: number; readonly guesses: number }
  | Contradiction
  | { readonly kind: "summary"; readonly scorecard: Scorecard }
  | Refused;

const prompts = {
  contradiction: "Take back your last answer? ",
  again: againPrompt,
} as const;

/** "Higher" speaks of the secret, so it means that the guess was too low. */
const answerWords: Readonly<Record<string, Verdict | "undo">> = {
  higher: "low",
  h: "low",
  "too low": "low",
  lower: "high",
  l: "high",
  "too high": "high",
  correct: "correct",
  c: "correct",
  yes: "correct",
  y: "correct",
  undo: "undo",
  u: "undo",
};

/** The person's answer in their own terms: "higher than 50". */
export function describeClaim({ guess, verdict }: Step): string {
  if (verdict === "correct") return `exactly ${guess}`;
  return `${verdict === "low" ? "higher" : "lower"} than ${guess}`;
}

function describeContradiction({ last, earlier, range }: Contradiction): string {
  const clash =
    earlier === null
      ? `we agreed on a number from ${range.min} to ${range.max}`
      : `earlier you said ${describeClaim(earlier)}`;
  return `That is a contradiction: you said ${describeClaim(last)}, but ${clash}.`;
}

function describe(event: SolveEvent): readonly Line[] {
  switch (event.kind) {
    case "round": {
      const { range, strategyName } = event;
      return [
        line(
          `Think of a number from ${range.min} to ${range.max}. ${strategyName} will guess it.`,
          "heading",
        ),
        line("Say if yours is higher (h), lower (l) or correct (c), or undo (u) an answer."),
      ];
    }
    case "narrowed":
      return [line(describeLeft(event.step.after), event.step.verdict)];
    case "undone":
      return [
        line(`You took back "${describeClaim(event.step)}". ${describeLeft(event.step.before)}`),
      ];
    case "found":
      return [
        line(`Your number is ${event.secret}. That took ${guessCount(event.guesses)}.`, "correct"),
      ];
    case "contradiction":
      return [line(describeContradiction(event), "problem")];
    case "summary": {
      const { rounds, totalGuesses } = event.scorecard;
      const average = formatAverage(totalGuesses, rounds);
      return [line(`I found ${countOf(rounds, "number")}, at ${average} guesses on average.`)];
    }
    case "refused":
      return [line(event.message, "problem")];
  }
}

type SolveTurn = Turn<SolveState, SolveEvent>;

/** The guess awaiting an answer. It follows from the state, so an undo brings the same one back. */
export function openGuess(state: SolveState): number {
  const { setup, scorecard } = state;
  const history = historyOf(state);
  const { min, max } = history?.last.after ?? setup.range;
  const rng = createRng(setup.seed, "solve", scorecard.rounds, history?.length ?? 0);
  return catalogEntry(setup.strategy).strategy(min, max, setup.range, rng);
}

function askOf(state: SolveState): Ask {
  if (state.phase === "answer") return { kind: "line", prompt: `Is it ${openGuess(state)}? ` };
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

function withPhase(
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
      { ...withPhase(state, "again", history), scorecard: addRound(scorecard, history.length) },
      { kind: "found", secret: step.guess, guesses: history.length },
    );
  }
  return sizeOf(step.after) > 0
    ? turn(withPhase(state, "answer", history), { kind: "narrowed", step })
    : turn(withPhase(state, "contradiction", history), contradictionOf(step, earlier, setup.range));
}

function undo(state: SolveState): SolveTurn {
  const history = historyOf(state);
  const message = "There is no answer to take back yet.";
  if (history === null) return turn(state, { kind: "refused", message });
  return turn(withPhase(state, "answer", history.earlier), { kind: "undone", step: history.last });
}

function quit(state: SolveState): SolveTurn {
  const { scorecard, phase } = state;
  const over: SolveState = { ...state, phase: "over" };
  const hasSummary = scorecard.rounds > 0 && phase !== "over";
  return hasSummary ? turn(over, { kind: "summary", scorecard }) : turn(over);
}

function takeAnswer(state: SolveState, typed: string): SolveTurn {
  const word = readChoice(typed, answerWords);
  const request = "Please answer higher, lower, correct or undo.";
  if (!word.ok) return turn(state, ...refusalEvents(word.refusal, request));
  return word.value === "undo" ? undo(state) : takeVerdict(state, word.value);
}

function settleContradiction(state: SolveState, typed: string): SolveTurn {
  const word = readChoice(typed, answerWords);
  if (word.ok && word.value === "undo") return undo(state);
  const takeBack = yesOrNo(typed);
  if (!takeBack.ok) return turn(state, ...takeBack.refusal);
  return takeBack.value ? undo(state) : turn({ ...state, phase: "again" });
}

function takeAgain(state: SolveState, typed: string): SolveTurn {
  const again = yesOrNo(typed);
  if (!again.ok) return turn(state, ...again.refusal);
  return again.value ? startRound(state.setup, state.scorecard) : quit(state);
}

function answer(state: SolveState, typed: string): SolveTurn {
  switch (state.phase) {
    case "answer":
      return takeAnswer(state, typed);
    case "contradiction":
      return settleContradiction(state, typed);
    case "again":
      return takeAgain(state, typed);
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
