// Nothing here trusts the solver: the bounds follow from the two mixes alone.
import { type Bounds, type MixedTree, type Mixes, type Solution, TOLERANCE } from "./solution.ts";
import { isTree } from "./tree.ts";
import { asChances, dot, sum } from "./vectors.ts";

const ROUNDING = 1e-12;

function areChances(values: readonly number[]): boolean {
  const isChance = (value: number): boolean => Number.isFinite(value) && value >= 0;
  return values.every(isChance) && Math.abs(sum(values) - 1) <= ROUNDING;
}

/** Tries every guess in every run of numbers, and so does not lean on Knuth's shortcut either. */
function lowestMean(chances: readonly number[]): number {
  const stride = chances.length + 1;
  const costs = new Float64Array(stride * stride);
  const costOf = (start: number, end: number): number => costs[start * stride + end] as number;
  for (let start = chances.length - 1; start >= 0; start--) {
    for (let end = start + 1; end <= chances.length; end++) {
      let best = Number.POSITIVE_INFINITY;
      for (let guess = start; guess < end; guess++) {
        best = Math.min(best, costOf(start, guess) + costOf(guess + 1, end));
      }
      costs[start * stride + end] = best + sum(chances.slice(start, end));
    }
  }
  return costOf(0, chances.length);
}

/** The mean guesses that each secret costs against a mix of trees, lowest secret first. */
export function meanCosts(guesser: readonly MixedTree[]): number[] {
  const chances = asChances(guesser.map(({ chance }) => chance));
  const depthsAt = (place: number): number[] =>
    guesser.map(({ depths }) => depths[place] as number);
  return (guesser[0]?.depths ?? []).map((_, place) => dot(chances, depthsAt(place)));
}

/** What the two mixes prove about the game's value. Null unless both can really be played. */
export function boundsOf({ chooser, guesser }: Mixes): Bounds | null {
  const canBePlayed =
    areChances(chooser) &&
    areChances(guesser.map(({ chance }) => chance)) &&
    guesser.every(({ depths }) => depths.length === chooser.length && isTree(depths));
  if (!canBePlayed) return null;
  return { lower: lowestMean(chooser), upper: Math.max(...meanCosts(guesser)) };
}

/** The mixes as a solution, or null if their bounds do not meet. */
export function prove({ chooser, guesser }: Mixes): Solution | null {
  const bounds = boundsOf({ chooser, guesser });
  if (bounds === null || bounds.upper - bounds.lower > TOLERANCE) return null;
  // Where the bounds are equal, rounding can cross them.
  const lower = Math.min(bounds.lower, bounds.upper);
  const upper = Math.max(bounds.lower, bounds.upper);
  return { value: (lower + upper) / 2, lower, upper, chooser, guesser };
}
