import {
  exactBudget,
  expectedCosts,
  type GuessChances,
  guessChances,
  NoExactAnswer,
  overBudget,
} from "../../analysis/draws.ts";
import { requireRepeatable, type StrategyCall } from "../../analysis/purity.ts";
import type { Figures } from "../../search/par.ts";
import { sizeOf } from "../../search/range.ts";
import type { Step } from "../../search/step.ts";
import { IllegalGuessError } from "../../search/strategy.ts";
import { illegalGuess, threw, tooManyGuesses } from "./faults.ts";
import { openingOf, type StrategyUnderTest } from "./game.ts";
import { type Fault, type GuesserFailure, guesserFailure } from "./report.ts";

/** The exact figures, the failure, or the reason why the draws cannot be followed. */
export interface DrawsResult {
  readonly figures?: Figures;
  readonly failure?: GuesserFailure;
  readonly reason?: string;
}

/** The longest run of guesses that leads to each interval. Numbers are places, counted from 0. */
class Paths {
  private readonly size: number;
  private readonly lengths: Uint16Array;
  private readonly cameFrom: Uint32Array;

  constructor(size: number) {
    this.size = size;
    this.lengths = new Uint16Array(size * size);
    this.cameFrom = new Uint32Array(size * size);
  }

  lengthTo(first: number, last: number): number {
    return this.lengths[first * this.size + last] as number;
  }

  /** Goes on from an interval, by each guess that has a chance there. */
  extend(first: number, last: number, chances: Float64Array): void {
    const from = first * this.size + last;
    for (let guess = first; guess <= last; guess++) {
      if (chances[guess] === 0) continue;
      if (guess > first) this.link(from, first * this.size + guess - 1);
      if (guess < last) this.link(from, (guess + 1) * this.size + last);
    }
  }

  guessesTo(first: number, last: number): number[] {
    if (this.lengthTo(first, last) === 0) return [];
    const from = this.cameFrom[first * this.size + last] as number;
    const earlierFirst = Math.floor(from / this.size);
    const guess = earlierFirst === first ? last + 1 : first - 1;
    return [...this.guessesTo(earlierFirst, from % this.size), guess];
  }

  private link(from: number, to: number): void {
    const length = (this.lengths[from] as number) + 1;
    if (length <= (this.lengths[to] as number)) return;
    this.lengths[to] = length;
    this.cameFrom[to] = from;
  }
}

class LimitReached extends Error {}

function faultOf(error: unknown, { range, limit }: StrategyUnderTest, earlier: Step[]): Fault {
  if (error instanceof LimitReached) return tooManyGuesses(range, limit);
  if (!(error instanceof IllegalGuessError)) return threw(error);
  return illegalGuess(error.guess, error.left, earlier, range);
}

/**
 * Follows every way that a strategy's draws can fall. Intervals are visited by rising lower end,
 * and that end is a secret that can reach them, so the first failure has the smallest secret.
 */
export function followDraws(
  tested: StrategyUnderTest,
  calls: readonly StrategyCall[],
): DrawsResult {
  const { strategy, range, limit } = tested;
  const size = sizeOf(range);
  const { drawingNumbers } = exactBudget;
  if (size > drawingNumbers) return { reason: overBudget("draws", drawingNumbers).message };

  const paths = new Paths(size);
  const chancesIn = guessChances(strategy, range);
  let visiting = { first: 0, last: size - 1 };
  const visit: GuessChances = (first, last) => {
    visiting = { first, last };
    if (paths.lengthTo(first, last) >= limit) throw new LimitReached();
    const chances = chancesIn(first, last);
    paths.extend(first, last, chances);
    return chances;
  };

  try {
    // The visits jump from game to game, which is fair only to a strategy with no memory.
    requireRepeatable(strategy, range, calls);
    const { costs, worst } = expectedCosts(visit, size);
    return { figures: { mean: costs.reduce((sum, cost) => sum + cost) / size, worst } };
  } catch (error) {
    if (error instanceof NoExactAnswer) return { reason: error.message };
    const { first, last } = visiting;
    const guesses = paths.guessesTo(first, last).map((place) => range.min + place);
    const secret = range.min + first;
    const fault = faultOf(error, tested, openingOf(guesses, secret, range));
    return { failure: guesserFailure(fault, secret, guesses) };
  }
}
