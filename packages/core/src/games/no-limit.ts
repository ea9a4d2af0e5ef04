// No Limit: one hunt for a number whose top is never told, scored against Galloping.

import { guessCount } from "../format.ts";
import { limits } from "../limits.ts";
import type { Rng } from "../rng/rng.ts";
import type { Range } from "../search/range.ts";
import { judge, type Step, takeStep } from "../search/step.ts";
import { trace } from "../search/strategy.ts";
import { galloping } from "../strategies/galloping.ts";
import { askIn, type Game, type Line, line, type Turn } from "./game.ts";
import { describeStep, guessPrompt, numberIn, type Refused } from "./prompts.ts";
import { extended, historyOf, rngForRound, withHistory } from "./rounds.ts";

export interface NoLimitSetup {
  readonly seed: number;
}

export interface NoLimitState {
  readonly phase: "guess" | "over";
  readonly secret: number;
  readonly steps: readonly Step[];
}

export type NoLimitEvent =
  | { readonly kind: "round" }
  | { readonly kind: "guess"; readonly step: Step }
  | { readonly kind: "score"; readonly yours: number; readonly galloping: number }
  | Refused;

/** Stands in for "1 and up": it ends only where JavaScript stops counting exactly. */
export const openRange: Range = {
  // In the usual order, a max this large would make V8 store the ends of every range as doubles,
  // and merely loading this file would slow all simulations severalfold.
  max: limits.wholeNumber,
  min: 1,
};

/** Any smaller secret would be found by counting up. */
const SMALLEST_SECRET = 32;

/** Two times in three the secret's scale doubles again, so large ones are rare but possible. */
export function drawOpenSecret(rng: Rng): number {
  let least = SMALLEST_SECRET;
  while (2 * least <= openRange.max && rng.int(1, 3) > 1) least *= 2;
  return rng.int(least, 2 * least - 1);
}

/** Whether no guess has been too high yet, given the numbers that are left. */
export function isOpenEnded(left: Range): boolean {
  return left.max === openRange.max;
}

/** Like `describeStep`, but names no top until a guess has found one. */
export function describeOpenStep(step: Step): string {
  if (step.verdict !== "low" || !isOpenEnded(step.after)) return describeStep(step);
  return `${step.guess} is too low. Everything from ${step.after.min} up is left.`;
}

function describe(event: NoLimitEvent): readonly Line[] {
  switch (event.kind) {
    case "round":
      return [line("I'm thinking of a whole number, 1 or more. I won't say how big.", "heading")];
    case "guess":
      return [line(describeOpenStep(event.step), event.step.verdict)];
    case "score":
      return [line(`You took ${guessCount(event.yours)}. Galloping takes ${event.galloping}.`)];
    case "refused":
      return [line(event.message, "problem")];
  }
}

type NoLimitTurn = Turn<NoLimitState, NoLimitEvent>;

function turn(state: NoLimitState, ...events: readonly NoLimitEvent[]): NoLimitTurn {
  return { state, events, ask: askIn(state.phase, { guess: guessPrompt }) };
}

function start({ seed }: NoLimitSetup): NoLimitTurn {
  const secret = drawOpenSecret(rngForRound(seed, 0));
  return turn({ phase: "guess", secret, steps: [] }, { kind: "round" });
}

function answer(state: NoLimitState, typed: string): NoLimitTurn {
  if (state.phase === "over") return turn(state);
  const guess = numberIn(openRange, typed, "Please enter a whole number, 1 or more.");
  if (!guess.ok) return turn(state, ...guess.refusal);

  const { secret } = state;
  const earlier = historyOf(state);
  const left = earlier?.last.after ?? openRange;
  const step = takeStep(left, guess.value, judge(guess.value, secret));
  const history = extended(earlier, step);
  if (step.verdict !== "correct") {
    return turn(withHistory({ phase: "guess", secret }, history), { kind: "guess", step });
  }

  const rival = trace(galloping, secret, openRange);
  return turn(
    withHistory({ phase: "over", secret }, history),
    { kind: "guess", step },
    { kind: "score", yours: history.length, galloping: rival.guesses.length },
  );
}

export const noLimitGame: Game<NoLimitSetup, NoLimitState, NoLimitEvent> = {
  start,
  answer,
  quit: (state) => turn({ ...state, phase: "over" }),
  describe,
};
