import { formatCount } from "../format.ts";
import { refuse, sizeOf } from "../search/range.ts";
import type { Strategy } from "../search/strategy.ts";
import { type Weights, weightsProblem } from "./weights.ts";

/** The tables grow with the square of the range: about 130 MB at this size. */
const MOST_OPTIMAL_NUMBERS = 3000;

/** Why no best strategy can be built for so many numbers, or null. */
export function optimalProblem(size: number): string | null {
  if (size <= MOST_OPTIMAL_NUMBERS) return null;
  return `The best strategy for weights can be built for at most ${formatCount(MOST_OPTIMAL_NUMBERS)} numbers.`;
}

/**
 * The best guess for each run of places, from `start` up to but not including `end`, at index
 * `start * (size + 1) + end`. This is Knuth's method ("Optimum binary search trees", 1971): a run's
 * best guess lies between those of the two runs one shorter, which makes the whole table quadratic.
 */
function bestGuesses(weights: Weights): Uint16Array {
  const size = weights.length;
  const stride = size + 1;
  const guesses = new Uint16Array(stride * stride);
  const costs = new Float64Array(stride * stride);
  // The same sum with every weight 1. It settles ties in favour of the shallower tree.
  const depths = new Uint32Array(stride * stride);

  for (let start = size - 1; start >= 0; start--) {
    let weight = 0;
    for (let end = start + 1; end <= size; end++) {
      const run = start * stride + end;
      const isSingle = end === start + 1;
      const one = isSingle ? start : (guesses[run - 1] as number);
      const other = isSingle ? start : (guesses[run + stride] as number);
      let bestCost = Number.POSITIVE_INFINITY;
      let bestDepth = 0;
      // Rounding in fractional weights can swap the two bounds.
      for (let guess = Math.min(one, other); guess <= Math.max(one, other); guess++) {
        const below = start * stride + guess;
        const above = (guess + 1) * stride + end;
        const cost = (costs[below] as number) + (costs[above] as number);
        const depth = (depths[below] as number) + (depths[above] as number);
        if (cost > bestCost || (cost === bestCost && depth >= bestDepth)) continue;
        bestCost = cost;
        bestDepth = depth;
        guesses[run] = guess;
      }
      weight += weights[end - 1] as number;
      costs[run] = bestCost + weight;
      depths[run] = bestDepth + end - start;
    }
  }
  return guesses;
}

/**
 * The strategy with the lowest mean for these weights, on any range with as many numbers.
 * It still finds a secret of weight zero.
 */
export function optimalFor(weights: Weights): Strategy {
  const size = weights.length;
  refuse(optimalProblem(size) ?? weightsProblem(weights, { min: 1, max: size }));
  const guesses = bestGuesses(weights);
  return (low, high, range) => {
    if (sizeOf(range) !== size) refuse(weightsProblem(weights, range));
    return range.min + (guesses[(low - range.min) * (size + 1) + (high - range.min) + 1] as number);
  };
}

/** How the strategy that `optimalFor` builds is listed beside those of the catalog. */
export const optimalLabel = { id: "optimal", name: "Optimal" } as const;
