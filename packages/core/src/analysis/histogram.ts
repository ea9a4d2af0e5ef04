import type { Figures } from "../search/par.ts";
import { requireThat } from "../search/require.ts";

/** From a number of guesses to how many games took that many. */
export type Histogram = Readonly<Record<number, number>>;

export interface Bar {
  readonly guesses: number;
  readonly games: number;
}

export interface Summary {
  readonly games: number;
  readonly totalGuesses: number;
  readonly mean: number;
  readonly deviation: number;
  readonly best: number;
  readonly worst: number;
}

/** A histogram's entries, fewest guesses first. */
export function barsOf(histogram: Histogram): Bar[] {
  return Object.entries(histogram)
    .map(([guesses, games]) => ({ guesses: Number(guesses), games }))
    .sort((first, second) => first.guesses - second.guesses);
}

/** Adds `part` to `total`. The counts are whole numbers, so the order of adding cannot matter. */
export function addInto(total: Record<number, number>, part: Histogram): void {
  for (const [key, games] of Object.entries(part)) {
    const guesses = Number(key);
    total[guesses] = (total[guesses] ?? 0) + games;
  }
}

export function summarize(histogram: Histogram): Summary {
  const bars = barsOf(histogram);
  const first = bars[0];
  const last = bars.at(-1);
  if (!first || !last || bars.every(({ games }) => games === 0)) {
    throw new RangeError("An empty histogram has no summary.");
  }
  for (const { guesses, games } of bars) {
    requireThat(guesses >= 0, "keys of a histogram", "numbers of guesses", guesses);
    requireThat(Number.isFinite(games) && games >= 0, "number of games", "0 or more", games);
  }

  const sumOf = (measure: (guesses: number) => number): number =>
    bars.reduce((sum, bar) => sum + bar.games * measure(bar.guesses), 0);
  const games = sumOf(() => 1);
  const totalGuesses = sumOf((guesses) => guesses);
  const mean = totalGuesses / games;
  const deviation = Math.sqrt(sumOf((guesses) => (guesses - mean) ** 2) / games);
  return { games, totalGuesses, mean, deviation, best: first.guesses, worst: last.guesses };
}

export interface SampledFigures extends Figures {
  readonly histogram: Histogram;
  /** The 95% confidence interval for the true mean. One game alone gives none. */
  readonly interval: { readonly low: number; readonly high: number } | null;
}

const NORMAL_QUANTILE = 1.959964;
const SMALLEST_T_QUANTILES = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447];

/** The 97.5% point of Student's t: from a table at first, then by its series in 1/freedom. */
function tQuantile(freedom: number): number {
  const z = NORMAL_QUANTILE;
  const first = (z ** 3 + z) / 4;
  const second = (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96;
  return SMALLEST_T_QUANTILES[freedom - 1] ?? z + first / freedom + second / freedom ** 2;
}

export function sampledFigures(histogram: Histogram): SampledFigures {
  const { games, mean, deviation, worst } = summarize(histogram);
  if (games < 2) return { mean, worst, histogram, interval: null };
  const margin = (tQuantile(games - 1) * deviation) / Math.sqrt(games - 1);
  return { mean, worst, histogram, interval: { low: mean - margin, high: mean + margin } };
}
