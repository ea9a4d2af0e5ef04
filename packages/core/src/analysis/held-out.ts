import { formatCount } from "../format.ts";
import type { Rng } from "../rng/rng.ts";
import { refuse } from "../search/range.ts";
import { binary } from "../strategies/binary.ts";
import { optimalFor } from "./optimal.ts";
import { treeDepths } from "./tree.ts";
import { totalOf, type Weights, weightedMean, weightsProblem } from "./weights.ts";

/** Mean guesses, averaged over all the splits. */
export interface HeldOutMeans {
  /** The best tree, on the picks that it was fitted to. */
  readonly seen: number;
  /** The same tree, on the picks that were held out. */
  readonly unseen: number;
  /** Binary, on those same held-out picks. */
  readonly binary: number;
}

export interface HeldOutOptions {
  /** How many picks each tree is fitted to. The default is half, rounded down. */
  readonly fitTo?: number;
  readonly splits?: number;
}

/** Every split deals out each pick in turn. */
const MOST_PICKS = 100_000;
const DEFAULT_SPLITS = 200;

/** Why counts of picks cannot be split in two, or null if they can. */
export function heldOutProblem(counts: Weights): string | null {
  const problem = weightsProblem(counts, { min: 1, max: counts.length });
  if (problem !== null) return problem;
  if (!counts.every(Number.isInteger)) return "Only whole counts of picks can be split.";
  const total = totalOf(counts);
  if (total >= 2 && total <= MOST_PICKS) return null;
  return `A split needs from 2 to ${formatCount(MOST_PICKS)} picks, not ${formatCount(total)}.`;
}

function optionsProblem(total: number, fitTo: number, splits: number): string | null {
  if (!Number.isInteger(fitTo) || fitTo < 1 || fitTo >= total) {
    return `fitTo must be a whole number from 1 to ${formatCount(total - 1)}, not ${fitTo}.`;
  }
  if (Number.isInteger(splits) && splits >= 1) return null;
  return `splits must be a whole number of at least 1, not ${splits}.`;
}

/** The counts of so many of the picks, with every such choice equally likely. */
function sampleOf(counts: Weights, size: number, rng: Rng): number[] {
  let wanted = size;
  let left = totalOf(counts);
  return counts.map((count) => {
    const wantedBefore = wanted;
    for (let pick = 0; pick < count; pick++, left--) {
      if (rng.int(1, left) <= wanted) wanted--;
    }
    return wantedBefore - wanted;
  });
}

/** Splits the picks at random, fits the best tree to one part, and scores it on the other. */
export function heldOutMeans(
  counts: Weights,
  rng: Rng,
  options: HeldOutOptions = {},
): HeldOutMeans {
  const total = totalOf(counts);
  const { fitTo = Math.floor(total / 2), splits = DEFAULT_SPLITS } = options;
  refuse(heldOutProblem(counts) ?? optionsProblem(total, fitTo, splits));

  const range = { min: 1, max: counts.length };
  const binaryCosts = treeDepths(binary, range, rng);
  const means = { seen: 0, unseen: 0, binary: 0 };
  for (let split = 0; split < splits; split++) {
    const seen = sampleOf(counts, fitTo, rng);
    const unseen = counts.map((count, place) => count - (seen[place] ?? 0));
    const costs = treeDepths(optimalFor(seen), range, rng);
    means.seen += weightedMean(costs, seen) / splits;
    means.unseen += weightedMean(costs, unseen) / splits;
    means.binary += weightedMean(binaryCosts, unseen) / splits;
  }
  return means;
}
