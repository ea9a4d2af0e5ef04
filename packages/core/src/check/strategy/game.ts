import { limits } from "../../limits.ts";
import { createRng, type Rng } from "../../rng/rng.ts";
import { type Range, rangeProblem, refuse, secretProblem } from "../../search/range.ts";
import { adversaryVerdict, judge, type Step } from "../../search/step.ts";
import { type Strategy, stepsOf } from "../../search/strategy.ts";
import { illegalGuess, OPENING_GUESSES, threw, tooManyGuesses } from "./faults.ts";
import { defaultGuessLimit, type Fault, type GuesserFailure, guesserFailure } from "./report.ts";

export interface StrategyUnderTest {
  readonly strategy: Strategy;
  /** Frozen, since a strategy that changed it would change the question that is being answered. */
  readonly range: Range;
  /** The most guesses that a game may take. */
  readonly limit: number;
}

/** A number, or the chooser who has none and always keeps the larger side. */
export type Secret = number | "adversary";

export interface CheckedGame {
  /** For the adversary, the smallest number that fits all its answers. */
  readonly secret: number;
  /** The guesses that were answered, up to the first million. */
  readonly guesses: readonly number[];
  readonly length: number;
  readonly isCutOff: boolean;
  readonly failure: GuesserFailure | null;
}

/** A game can be legal and still too long to wait for. It is then counted as far as it went. */
export const LONGEST_GAME = limits.traceGuesses;

export function openingOf(guesses: readonly number[], secret: number, range: Range): Step[] {
  return stepsOf(guesses.slice(0, OPENING_GUESSES), secret, range);
}

export function drawsFor(secret: Secret, round: number): Rng {
  const labels = secret === "adversary" ? [secret] : ["check", secret];
  // Most strategies never draw, and making a generator takes longer than their whole game.
  let rng: Rng | undefined;
  return {
    int(low, high): number {
      rng ??= createRng(round, ...labels);
      return rng.int(low, high);
    },
  };
}

/** Plays until the secret is found, the strategy fails, or `longest` guesses have been made. */
export function playGame(
  { strategy, range, limit }: StrategyUnderTest,
  secret: Secret,
  rng: Rng,
  longest: number,
): CheckedGame {
  const guesses: number[] = [];
  let { min: low, max: high } = range;
  let length = 0;

  const fittingSecret = (): number => (secret === "adversary" ? low : secret);
  const ended = (fault: Fault | null, isCutOff = false): CheckedGame => {
    const failure = fault && guesserFailure(fault, fittingSecret(), guesses, length);
    return { secret: fittingSecret(), guesses, length, isCutOff, failure };
  };

  while (length < limit) {
    if (length >= longest) return ended(null, true);
    let guess: number;
    try {
      guess = strategy(low, high, range, rng);
    } catch (thrown) {
      return ended(threw(thrown));
    }
    if (!(Number.isInteger(guess) && low <= guess && guess <= high)) {
      // An async strategy may reject later, which must not bring its host down.
      Promise.resolve(guess).catch(() => {});
      const earlier = openingOf(guesses, fittingSecret(), range);
      return ended(illegalGuess(guess, { min: low, max: high }, earlier, range));
    }
    if (length++ < LONGEST_GAME) guesses.push(guess);
    const verdict =
      secret === "adversary"
        ? adversaryVerdict(guess, { min: low, max: high })
        : judge(guess, secret);
    if (verdict === "correct") return ended(null);
    if (verdict === "low") low = guess + 1;
    else high = guess - 1;
  }
  return ended(tooManyGuesses(range, limit));
}

/** Plays one game as `checkStrategy` first plays it, with the same draws. */
export function checkGame(
  strategy: Strategy,
  range: Range,
  secret: number,
  limit: number = defaultGuessLimit(range),
): CheckedGame {
  refuse(rangeProblem(range) ?? secretProblem(secret, range));
  const tested = { strategy, range: Object.freeze({ ...range }), limit };
  return playGame(tested, secret, drawsFor(secret, 0), LONGEST_GAME);
}
