import type { Figures } from "../search/par.ts";
import { defaultRange, type Range, rangeProblem, refuse, sizeOf } from "../search/range.ts";
import type { Strategy } from "../search/strategy.ts";
import { builtInEntry } from "../strategies/catalog.ts";
import {
  endingsOf,
  exactBudget,
  expectedCosts,
  guessChances,
  NoExactAnswer,
  overBudget,
} from "./draws.ts";
import type { Histogram } from "./histogram.ts";
import { pilot, recordCalls, requireRepeatable, watchOutsideChance } from "./purity.ts";
import { fixedCosts } from "./tree.ts";
import { totalOf, type Weights, weightedMean, weightsProblem } from "./weights.ts";

/** Everything about a strategy on a range, over every secret and every draw. */
export interface Analysis {
  readonly range: Range;
  readonly mean: number;
  /** Secrets of weight zero count toward these two. */
  readonly best: number;
  readonly worst: number;
  /** The mean guesses for each secret, lowest secret first. */
  readonly costs: readonly number[];
  /** From a number of guesses to its probability. Null past `exactBudget.distributionNumbers`. */
  readonly distribution: Histogram | null;
  readonly deviation: number | null;
}

interface CostTable extends Pick<Analysis, "costs" | "worst"> {
  /** At index g, the weight of the games that take g guesses. */
  readonly games: Float64Array | null;
}

function assemble(range: Range, { costs, worst, games }: CostTable, weights: Weights): Analysis {
  const mean = weightedMean(costs, weights);
  // Whatever the first guess is, it may be right.
  const figures = { range, mean, best: 1, worst, costs };
  if (games === null) return { ...figures, distribution: null, deviation: null };

  const total = totalOf(weights);
  const distribution: Record<number, number> = {};
  let variance = 0;
  games.forEach((weight, guesses) => {
    if (weight > 0) distribution[guesses] = weight / total;
    variance += (weight / total) * (guesses - mean) ** 2;
  });
  return { ...figures, distribution, deviation: Math.sqrt(variance) };
}

function fixedTable(costs: Uint32Array, weights: Weights): CostTable {
  const worst = costs.reduce((most, cost) => Math.max(most, cost));
  const games = new Float64Array(worst + 1);
  costs.forEach((cost, place) => {
    games[cost] = (games[cost] as number) + (weights[place] as number);
  });
  return { costs: Array.from(costs), worst, games };
}

function drawingTable(strategy: Strategy, range: Range, weights: Weights): CostTable {
  const size = sizeOf(range);
  const chancesIn = guessChances(strategy, range);
  const { costs, worst } = expectedCosts(chancesIn, size);
  if (size > exactBudget.distributionNumbers) return { costs: [...costs], worst, games: null };

  const games = new Float64Array(size + 1);
  endingsOf(chancesIn, size).forEach((ending, place) => {
    ending.forEach((chance, earlier) => {
      games[earlier + 1] = (games[earlier + 1] as number) + chance * (weights[place] as number);
    });
  });
  return { costs: [...costs], worst, games };
}

/** Works a strategy out, trusting it to be pure. */
function tabulate(
  strategy: Strategy,
  range: Range,
  given: Weights | undefined,
  isKnownToDraw: boolean,
): Analysis {
  const size = sizeOf(range);
  const { fixedNumbers, drawingNumbers } = exactBudget;
  if (!isKnownToDraw && size > fixedNumbers) throw overBudget("never draws", fixedNumbers);
  const costs = isKnownToDraw ? null : fixedCosts(strategy, range);
  if (costs === null && size > drawingNumbers) throw overBudget("draws", drawingNumbers);

  const weights = given ?? new Array<number>(size).fill(1);
  const table = costs ? fixedTable(costs, weights) : drawingTable(strategy, range, weights);
  return assemble(range, table, weights);
}

export type AnalysisResult =
  | { readonly ok: true; readonly analysis: Analysis }
  | { readonly ok: false; readonly reason: string };

function withoutOutsideChance<Value>(work: () => Value): Value {
  const stopWatching = watchOutsideChance();
  try {
    const result = work();
    const reason = stopWatching();
    if (reason !== null) throw new NoExactAnswer(reason);
    return result;
  } finally {
    stopWatching();
  }
}

/** A strategy's exact figures. Where `analyze` would give a reason, this throws it. */
export function exact(
  strategy: Strategy,
  range: Range = defaultRange,
  weights?: Weights,
): Analysis {
  refuse(rangeProblem(range) ?? weightsProblem(weights, range));
  const calls = withoutOutsideChance(() => recordCalls(strategy, range));
  requireRepeatable(strategy, range, calls);
  const hasDrawn = calls.some(({ draws }) => draws.length > 0);
  try {
    return withoutOutsideChance(() => tabulate(strategy, range, weights, hasDrawn));
  } finally {
    // State that only shows late spoils the figures, and explains any error in making them.
    requireRepeatable(strategy, range, calls);
  }
}

/**
 * A strategy's exact figures, or the reason why it has none: it is past the work budget, keeps
 * state, or draws outside `rng`. A strategy that throws or guesses illegally makes this throw.
 */
export function analyze(strategy: Strategy, range?: Range, weights?: Weights): AnalysisResult {
  try {
    return { ok: true, analysis: exact(strategy, range, weights) };
  } catch (error) {
    if (error instanceof NoExactAnswer) return { ok: false, reason: error.message };
    throw error;
  }
}

export type ExactFigures =
  | { readonly exact: Figures; readonly reason?: undefined }
  | { readonly exact: null; readonly reason: string };

const PILOT_GUESSES = 2_000_000;

function byFormula(strategy: Strategy, range: Range): Figures | undefined {
  refuse(rangeProblem(range));
  return builtInEntry(strategy)?.closedForm(sizeOf(range));
}

/** The exact mean and worst: at once for a built-in strategy without weights, otherwise by `analyze`. */
export function exactFigures(
  strategy: Strategy,
  range: Range = defaultRange,
  weights?: Weights,
): ExactFigures {
  const known = weights ? undefined : byFormula(strategy, range);
  if (known) return { exact: known };
  const result = analyze(strategy, range, weights);
  if (!result.ok) return { exact: null, reason: result.reason };
  return { exact: { mean: result.analysis.mean, worst: result.analysis.worst } };
}

/**
 * Roughly how many guesses a game takes, for sizing a job. A strategy that cannot finish one game
 * in a short pilot is taken to be as slow as Brute Force.
 */
export function expectedGuesses(strategy: Strategy, range: Range): number {
  const known = byFormula(strategy, range);
  if (known) return known.mean;
  const games = pilot(strategy, range, PILOT_GUESSES);
  return games > 1 ? PILOT_GUESSES / games : sizeOf(range) / 2;
}
