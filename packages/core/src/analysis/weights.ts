import { formatCount } from "../format.ts";
import { type Range, refuse, sizeOf } from "../search/range.ts";
import { shown } from "../search/require.ts";

/** How likely each secret is, lowest secret first. Only their proportions matter. */
export type Weights = readonly number[];

export function totalOf(weights: Weights): number {
  return weights.reduce((total, weight) => total + weight, 0);
}

/** Why weights cannot be used on a range, or null if they can. No weights at all are fine. */
export function weightsProblem(weights: Weights | undefined, range: Range): string | null {
  if (weights === undefined) return null;
  if (weights.length !== sizeOf(range)) {
    return `The range has ${formatCount(sizeOf(range))} numbers, but there are ${formatCount(weights.length)} weights.`;
  }
  const bad = weights.findIndex((weight) => !Number.isFinite(weight) || weight < 0);
  if (bad >= 0)
    return `The weight of ${range.min + bad} must be zero or more, not ${shown(weights[bad])}.`;
  const total = totalOf(weights);
  if (total === 0) return "At least one weight must be above zero.";
  return Number.isFinite(total) ? null : "The weights are too large to add up.";
}

/** The mean of each secret's cost, with each counted as often as its weight says. */
export function weightedMean(costs: readonly number[], weights: Weights): number {
  refuse(weightsProblem(weights, { min: 1, max: costs.length }));
  const total = costs.reduce((sum, cost, place) => sum + cost * (weights[place] ?? 0), 0);
  return total / totalOf(weights);
}
