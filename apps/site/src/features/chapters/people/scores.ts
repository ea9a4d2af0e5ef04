import {
  binary,
  createRng,
  optimalFor,
  type Strategy,
  treeDepths,
  type Weights,
} from "@halve/core";

/** The same splits on every visit, so that a class sees the same figures. */
export const SPLIT_SEED = 1;

function costsOf(strategy: Strategy, size: number): number[] {
  return treeDepths(strategy, { min: 1, max: size }, createRng(SPLIT_SEED));
}

/** What each secret costs under Binary, and under the best tree for these weights. */
export function costsFor(weights: Weights): { binary: number[]; best: number[] } {
  return {
    binary: costsOf(binary, weights.length),
    best: costsOf(optimalFor(weights), weights.length),
  };
}
