import type { Rng } from "../rng/rng.ts";
import { type Range, rangeProblem, refuse, sizeOf } from "../search/range.ts";
import { legalGuess, type Strategy } from "../search/strategy.ts";

/** The depth of each number in a strategy's tree, where each is guessed exactly once. */
function walkTree(strategy: Strategy, range: Range, rng: Rng): Uint32Array {
  const depths = new Uint32Array(sizeOf(range));
  // An explicit stack, because Brute Force's tree is as deep as the range is wide.
  const pending = [{ low: range.min, high: range.max, guesses: 1 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { low, high, guesses } = next;
    const guess = legalGuess(strategy(low, high, range, rng), low, high);
    depths[guess - range.min] = guesses;
    if (guess < high) pending.push({ low: guess + 1, high, guesses: guesses + 1 });
    if (guess > low) pending.push({ low, high: guess - 1, guesses: guesses + 1 });
  }
  return depths;
}

/**
 * The guess on which each number is found, lowest number first. That fixes the decision tree.
 * A strategy that draws has many trees, and `rng` picks one of them.
 */
export function treeDepths(strategy: Strategy, range: Range, rng: Rng): number[] {
  refuse(rangeProblem(range));
  return Array.from(walkTree(strategy, range, rng));
}

/**
 * The guesses that each secret costs, lowest secret first, or null if the strategy ever draws.
 * Without draws the games form one tree, in which each number is guessed exactly once.
 */
export function fixedCosts(strategy: Strategy, range: Range): Uint32Array | null {
  let hasDrawn = false;
  const tripwire: Rng = {
    int: () => {
      hasDrawn = true;
      // Any value returned here could keep a strategy redrawing for ever.
      throw new Error("This strategy draws.");
    },
  };

  try {
    const costs = walkTree(strategy, range, tripwire);
    return hasDrawn ? null : costs;
  } catch (error) {
    if (hasDrawn) return null;
    throw error;
  }
}
