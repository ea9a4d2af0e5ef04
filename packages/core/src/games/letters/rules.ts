import { readLetter } from "../../input/words.ts";
import { requireThat } from "../../search/require.ts";
import { judge, takeStep } from "../../search/step.ts";
import { askIn, type Game, type Turn } from "../game.ts";
import { yesOrNo } from "../questions.ts";
import { rngForRound } from "../round-rng.ts";
import { addRound, emptyScorecard, type Scorecard } from "../scorecard.ts";
import { alphabet, placeOf } from "./alphabet.ts";
import { stageHas } from "./stage.ts";
import { describe, prompts } from "./text.ts";
import type { LettersEvent, LettersRound, LettersSetup, LettersState } from "./types.ts";

type LettersTurn = Turn<LettersState, LettersEvent>;

function turn(state: LettersState, ...events: readonly LettersEvent[]): LettersTurn {
  return { state, events, ask: askIn(state.phase, prompts) };
}

function newRound(setup: Required<LettersSetup>, scorecard: Scorecard): LettersState {
  const fixed = setup.secrets[scorecard.rounds];
  const secret =
    fixed === undefined
      ? rngForRound(setup.seed, setup.skippedRounds + scorecard.rounds).int(
          alphabet.min,
          alphabet.max,
        )
      : placeOf(fixed);
  const round = { secret, left: alphabet, guesses: 0, worst: null };
  return { setup, phase: "guess", round, scorecard };
}

function start({ seed, skippedRounds = 0, stage = 4, secrets = [] }: LettersSetup): LettersTurn {
  requireThat([1, 2, 3, 4].includes(stage), "stage", "1, 2, 3 or 4", stage);
  const stray = secrets.find((secret) => !/^[a-zA-Z]$/.test(secret));
  if (stray !== undefined) throw new RangeError(`The secret "${stray}" is no letter from a to z.`);
  const state = newRound({ seed, skippedRounds, stage, secrets }, emptyScorecard);
  return turn(state, { kind: "welcome" }, { kind: "round" });
}

/** Of two equally bad guesses, the earlier stays the worst. */
function worstAfter({ secret, worst }: LettersRound, guess: number): number | null {
  const distanceToBeat = worst === null ? 0 : Math.abs(worst - secret);
  return Math.abs(guess - secret) > distanceToBeat ? guess : worst;
}

function finishRound(state: LettersState, winningGuess: LettersEvent): LettersTurn {
  const { setup, round } = state;
  const scorecard = addRound(state.scorecard, round.guesses);
  const phase = stageHas(setup.stage, "playAgain") ? "again" : "over";
  const stats: LettersEvent[] = stageHas(setup.stage, "stats") ? [{ kind: "stats", round }] : [];
  return turn({ ...state, phase, scorecard }, winningGuess, ...stats);
}

function takeGuess(state: LettersState, line: string): LettersTurn {
  const reading = readLetter(line);
  if (!reading.ok && reading.refusal === "empty") return turn(state);

  const counted = { ...state.round, guesses: state.round.guesses + 1 };
  if (!reading.ok) return turn({ ...state, round: counted }, { kind: "invalid" });

  const guess = placeOf(reading.value);
  const step = takeStep(counted.left, guess, judge(guess, counted.secret));
  const round = { ...counted, left: step.after, worst: worstAfter(counted, guess) };
  const next = step.verdict === "correct" ? finishRound : turn;
  return next({ ...state, round }, { kind: "guess", step });
}

function quit(state: LettersState): LettersTurn {
  const { setup, scorecard, phase } = state;
  const over: LettersState = { ...state, phase: "over" };
  const hasSummary = stageHas(setup.stage, "summary") && scorecard.rounds > 0;
  return hasSummary && phase !== "over" ? turn(over, { kind: "summary", scorecard }) : turn(over);
}

function answer(state: LettersState, line: string): LettersTurn {
  if (state.phase === "over") return turn(state);
  if (state.phase === "guess") return takeGuess(state, line);
  const again = yesOrNo(line);
  if (!again.ok) return turn(state, ...again.events);
  if (!again.value) return quit(state);
  return turn(newRound(state.setup, state.scorecard), { kind: "round" });
}

export const lettersGame: Game<LettersSetup, LettersState, LettersEvent> = {
  start,
  answer,
  quit,
  describe,
};
