import { bestPossible, type Figures } from "../search/par.ts";
import { type Range, sizeOf } from "../search/range.ts";
import { exact } from "./exact/analyze.ts";
import type { Histogram } from "./histogram.ts";
import { type SampledFigures, sampledFigures } from "./sampled.ts";
import { optimalFor } from "./weights/optimal.ts";
import type { Weights } from "./weights/weights.ts";

export interface ComparisonSettings {
  readonly range: Range;
  readonly seed: number;
  /** Null when nothing was sampled. */
  readonly trials: number | null;
  readonly weights?: Weights | undefined;
}

interface Contender {
  readonly id: string;
  readonly name: string;
  readonly exact: Figures | null;
  /** Why `exact` is null. */
  readonly reason?: string | undefined;
}

export interface ComparisonInput extends Contender {
  readonly histogram: Histogram | null;
}

export interface ComparedStrategy extends Contender {
  readonly sampled: SampledFigures | null;
}

/** Strategies side by side, in the form that is written out as JSON. */
export interface Comparison extends ComparisonSettings {
  readonly version: 1;
  readonly floor: Figures;
  readonly strategies: readonly ComparedStrategy[];
}

/** Weights change the best mean, and never the best worst case. */
function floorOf(range: Range, weights: Weights | undefined): Figures {
  const even = bestPossible(sizeOf(range));
  return weights ? { ...even, mean: exact(optimalFor(weights), range, weights).mean } : even;
}

export function comparisonOf(
  { range, seed, trials, weights }: ComparisonSettings,
  rows: readonly ComparisonInput[],
): Comparison {
  const strategies = rows.map(({ id, name, exact, reason, histogram }) => ({
    id,
    name,
    exact,
    ...(exact === null && { reason }),
    sampled: histogram && sampledFigures(histogram),
  }));
  return {
    version: 1,
    range,
    seed,
    trials,
    ...(weights && { weights }),
    floor: floorOf(range, weights),
    strategies,
  };
}

type Cell = string | number | null;

const columns: Record<string, (row: ComparedStrategy, whole: Comparison) => Cell | undefined> = {
  id: (row) => row.id,
  name: (row) => row.name,
  min: (_, whole) => whole.range.min,
  max: (_, whole) => whole.range.max,
  seed: (_, whole) => whole.seed,
  trials: (_, whole) => whole.trials,
  exact_mean: (row) => row.exact?.mean,
  exact_worst: (row) => row.exact?.worst,
  sampled_mean: (row) => row.sampled?.mean,
  sampled_low: (row) => row.sampled?.interval?.low,
  sampled_high: (row) => row.sampled?.interval?.high,
  sampled_worst: (row) => row.sampled?.worst,
  reason: (row) => row.reason,
  weighted: (_, whole) => (whole.weights ? "yes" : "no"),
};

/** A header and then a row for each strategy, for writing out as CSV. */
export function comparisonTable(comparison: Comparison): Cell[][] {
  const rows = comparison.strategies.map((row) =>
    Object.values(columns).map((cellOf) => cellOf(row, comparison) ?? null),
  );
  return [Object.keys(columns), ...rows];
}

/**
 * How that table is written with Papa Parse. Text that a spreadsheet would run as a formula gets a
 * leading apostrophe: the library's own pattern misses text with a line break or a leading space.
 */
export const csvOptions = { escapeFormulae: /^(\s*[=+\-@]|[\t\r])/, newline: "\n" } as const;
