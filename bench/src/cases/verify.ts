import {
  analyze,
  createRng,
  exactFigures,
  play,
  type Rng,
  type Summary,
  summarize,
} from "@halve/core";
import { checkMean, checkTotal } from "../check.ts";
import type { GamesCase } from "../results/index.ts";
import type { Batch } from "../results/measure.ts";

export type Verification = Pick<GamesCase, "exactMean" | "check" | "reason">;

export function unchecked(reason: string): Verification {
  return { exactMean: null, check: "none", reason };
}

/** Plays a batch off the clock, to see whether it draws and how widely its games vary. */
function observe({ strategy, range, secrets, seed }: Batch): Summary & { draws: boolean } {
  const rng = createRng(seed, "guesses");
  let draws = false;
  const watched: Rng = {
    int(low: number, high: number): number {
      draws = true;
      return rng.int(low, high);
    },
  };
  const histogram: Record<number, number> = {};
  for (const secret of secrets) {
    const guesses = play(strategy, secret, range, watched);
    histogram[guesses] = (histogram[guesses] ?? 0) + 1;
  }
  return { ...summarize(histogram), draws };
}

/** Holds the guesses of the timed batches to exact analysis, and throws if they are wrong. */
export function verify(batch: Batch, batches: number, total: number): Verification {
  const { strategy, range, secrets } = batch;
  const { draws, games, deviation } = observe(batch);
  if (draws) {
    const { exact, reason } = exactFigures(strategy, range);
    if (exact === null) return unchecked(reason);
    checkMean({ games, deviation, mean: total / (batches * games) }, exact.mean);
    return { exactMean: exact.mean, check: "statistical" };
  }
  const result = analyze(strategy, range);
  if (!result.ok) return unchecked(result.reason);
  const { costs, mean } = result.analysis;
  const cost = secrets.reduce((sum, secret) => sum + (costs[secret - range.min] ?? 0), 0);
  checkTotal("guesses", total, batches * Math.round(cost));
  return { exactMean: mean, check: "exact" };
}
