import { formatCount } from "../format.ts";
import { limits } from "../limits.ts";
import { createRng, type Rng } from "../rng/rng.ts";
import { defaultRange, type Range, rangeProblem, refuse, secretProblem } from "./range.ts";
import { judge, type Step, takeStep } from "./step.ts";

/**
 * Picks the next guess. The secret lies from `low` to `high`, and so must the guess.
 * A strategy needs no memory, because that interval tells the whole history.
 */
export type Strategy = (low: number, high: number, range: Range, rng: Rng) => number;

/** A strategy guessed something other than a number that was still possible. */
export class IllegalGuessError extends Error {
  override readonly name = "IllegalGuessError";
  readonly guess: unknown;
  readonly left: Range;

  constructor(guess: unknown, low: number, high: number) {
    const shown = typeof guess === "string" ? `the text "${guess}"` : String(guess);
    super(`It guessed ${shown}, but a guess must be a whole number from ${low} to ${high} here.`);
    this.guess = guess;
    this.left = { min: low, max: high };
  }
}

/** Returns the guess if it is one of the numbers still possible, and throws if not. */
export const legalGuess = (guess: number, low: number, high: number): number => {
  if (Number.isInteger(guess) && low <= guess && guess <= high) return guess;
  throw new IllegalGuessError(guess, low, high);
};

/**
 * Plays a game and returns its number of guesses, the final one included.
 * It always ends, because every legal guess is correct or shrinks the interval.
 * For speed, it does not check that the secret is in the range.
 */
export function play(strategy: Strategy, secret: number, range: Range, rng: Rng): number {
  let low = range.min;
  let high = range.max;
  for (let guesses = 1; ; guesses++) {
    const guess = legalGuess(strategy(low, high, range, rng), low, high);
    if (guess === secret) return guesses;
    if (guess < secret) low = guess + 1;
    else high = guess - 1;
  }
}

/** One whole game, guess by guess. */
export interface Trace {
  readonly range: Range;
  readonly secret: number;
  readonly guesses: readonly number[];
  readonly steps: readonly Step[];
}

export class TraceLimitError extends RangeError {
  override readonly name = "TraceLimitError";

  constructor() {
    super(`A trace can hold at most ${formatCount(limits.traceGuesses)} guesses.`);
  }
}

/** Like `stepsOf`, one at a time, for a game too long to hold. */
export function* eachStep(
  guesses: readonly number[],
  secret: number,
  range: Range,
): Generator<Step> {
  refuse(rangeProblem(range) ?? secretProblem(secret, range));
  let left = range;
  for (const guess of guesses) {
    const step = takeStep(left, guess, judge(guess, secret));
    left = step.after;
    yield step;
  }
}

/** The steps that a list of guesses takes towards a secret. */
export function stepsOf(guesses: readonly number[], secret: number, range: Range): Step[] {
  return [...eachStep(guesses, secret, range)];
}

/** Plays one game, and records only its guesses. */
export function guessesOf(strategy: Strategy, secret: number, range: Range, rng: Rng): number[] {
  refuse(rangeProblem(range) ?? secretProblem(secret, range));
  const guesses: number[] = [];
  const recording: Strategy = (...question) => {
    if (guesses.length === limits.traceGuesses) throw new TraceLimitError();
    const guess = strategy(...question);
    guesses.push(guess);
    return guess;
  };
  play(recording, secret, range, rng);
  return guesses;
}

/** Plays one game and records it. */
export function trace(
  strategy: Strategy,
  secret: number,
  range: Range = defaultRange,
  rng: Rng = createRng(0),
): Trace {
  const guesses = guessesOf(strategy, secret, range, rng);
  return { range, secret, guesses, steps: stepsOf(guesses, secret, range) };
}
