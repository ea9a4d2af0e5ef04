import { createRng, type Histogram, upperBound } from "@halve/core";

/** The trees that the guesser draws from, with their chances, packed small enough to put in the page. */
export interface Mix {
  readonly chances: readonly number[];
  /** One character for each secret: the guess on which the tree finds it. */
  readonly trees: readonly string[];
  readonly exactMeans: readonly number[];
}

const RADIX = 36;
const TICKETS = 2 ** 32;

export function packTree(depths: readonly number[]): string {
  return depths.map((depth) => depth.toString(RADIX)).join("");
}

/** Draws a tree for each round, and counts how often each was drawn. */
export function drawTrees({ chances }: Mix, rounds: number, seed: number): number[] {
  const rng = createRng(seed, "hostile");
  let total = 0;
  // The last tree takes whatever is left, so rounding cannot leave a ticket without a tree.
  const ends = chances.slice(0, -1).map((chance) => {
    total += chance;
    return total * TICKETS;
  });
  const draws = chances.map(() => 0);
  for (let round = 0; round < rounds; round++) {
    const tree = upperBound(ends, rng.int(0, TICKETS - 1));
    draws[tree] = (draws[tree] ?? 0) + 1;
  }
  return draws;
}

/** How long those rounds take to find one secret. */
export function gamesFor({ trees }: Mix, draws: readonly number[], secret: number): Histogram {
  const games: Record<number, number> = {};
  for (const [index, count] of draws.entries()) {
    const guesses = Number.parseInt(trees[index]?.[secret - 1] ?? "", RADIX);
    if (count > 0) games[guesses] = (games[guesses] ?? 0) + count;
  }
  return games;
}
