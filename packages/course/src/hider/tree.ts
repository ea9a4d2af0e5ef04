import type { Tree } from "./solution.ts";

/** Whether some strategy finds the numbers on just these guesses, starting with guess `depth`. */
export function isTree(depths: Tree, depth: number = 1): boolean {
  if (depths.length === 0) return true;
  const guess = depths.indexOf(depth);
  if (guess === -1) return false;
  return isTree(depths.slice(0, guess), depth + 1) && isTree(depths.slice(guess + 1), depth + 1);
}

/** The tree's first guess, on a range that starts at 1. */
export function openingOf(depths: Tree): number {
  return depths.indexOf(1) + 1;
}
