import { binary, createRng, optimalFor, treeDepths, type Weights } from "@halve/core";

/** The same splits on every visit, so that a class sees the same figures. */
export const SPLIT_SEED = 1;

/** What each secret costs under Binary, and under the best tree for these weights. */
export function costsFor(weights: Weights): { binary: number[]; best: number[] } {
  const range = { min: 1, max: weights.length };
  const rng = createRng(SPLIT_SEED);
  return {
    binary: treeDepths(binary, range, rng),
    best: treeDepths(optimalFor(weights), range, rng),
  };
}
