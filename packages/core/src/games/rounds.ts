// What a game keeps of its rounds: each one's generator, the score so far, and the steps taken.

import { createRng, type Rng } from "../rng/rng.ts";
import type { Range } from "../search/range.ts";
import { requireCount } from "../search/require.ts";
import type { Step } from "../search/step.ts";

/** Each round has a stream of its own, so a game's state needs no generator in it. */
export function rngForRound(seed: number, round: number): Rng {
  requireCount("round", round, 0);
  return createRng(seed, "round", round);
}

/** How a game of many rounds comes by its secrets. */
export interface RoundsSetup<Secret> {
  readonly seed: number;
  /** How many of the seed's rounds to pass over, so as to start at a later one. */
  readonly skippedRounds?: number;
  /** The secrets of the first rounds. Later rounds draw theirs. */
  readonly secrets?: readonly Secret[];
}

/** The secret that the seed gives, after so many rounds have been played. */
export function drawSecret(setup: RoundsSetup<unknown>, played: number, range: Range): number {
  return rngForRound(setup.seed, (setup.skippedRounds ?? 0) + played).int(range.min, range.max);
}

/** The guess counts of finished rounds, in constant space however long the session. */
export interface Scorecard {
  readonly rounds: number;
  readonly totalGuesses: number;
  readonly lowest: number;
  readonly highest: number;
}

export const emptyScorecard: Scorecard = { rounds: 0, totalGuesses: 0, lowest: 0, highest: 0 };

export function addRound(card: Scorecard, guesses: number): Scorecard {
  return {
    rounds: card.rounds + 1,
    totalGuesses: card.totalGuesses + guesses,
    lowest: card.rounds === 0 ? guesses : Math.min(card.lowest, guesses),
    highest: Math.max(card.highest, guesses),
  };
}

/**
 * A round's steps so far, latest first, or null before the first. A state never changes, and copying
 * its steps at each move would make a long game quadratic. So states share this linked list, and a
 * state's `steps` are listed only when read.
 */
export type History = {
  readonly last: Step;
  readonly earlier: History;
  readonly length: number;
} | null;

interface HasSteps {
  readonly steps: readonly Step[];
}

const histories = new WeakMap<HasSteps, History>();

export function extended(earlier: History, last: Step): NonNullable<History> {
  return { last, earlier, length: (earlier?.length ?? 0) + 1 };
}

function stepsIn(history: History): Step[] {
  const steps: Step[] = [];
  for (let link = history; link !== null; link = link.earlier) steps.push(link.last);
  return steps.reverse();
}

/** A state of these fields and steps. Spreading it lists the steps, so a move should not. */
export function withHistory<const Fields>(fields: Fields, history: History): Fields & HasSteps {
  let steps: Step[] | undefined;
  const state = {
    ...fields,
    get steps(): readonly Step[] {
      steps ??= stepsIn(history);
      return steps;
    },
  };
  histories.set(state, history);
  return state;
}

/** A state that was saved or copied has only its `steps`, and its history is made from those. */
export function historyOf(state: HasSteps): History {
  return histories.get(state) ?? state.steps.reduce<History>(extended, null);
}
