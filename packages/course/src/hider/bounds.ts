// The game against a hostile chooser: how each side may play, and what that proves about its value.
// Nothing here trusts the solver. The bounds follow from the two mixes alone.
import { totalOf } from "@halve/core/analysis";

/** The guess on which each number is found, lowest number first. That fixes a decision tree. */
export type Tree = readonly number[];

export interface MixedTree {
  readonly chance: number;
  readonly depths: Tree;
}

export interface Mixes {
  /** The chance of hiding each number, lowest first. */
  readonly chooser: readonly number[];
  /** The guesser draws one of these before the game, and follows it. */
  readonly guesser: readonly MixedTree[];
}

export interface Bounds {
  /** Against the chooser's mix, no strategy has a lower mean. */
  readonly lower: number;
  /** Against the guesser's mix, no secret has a higher mean. */
  readonly upper: number;
}

export interface Solution extends Mixes, Bounds {
  /** The mean guesses when both sides play their best: midway between the bounds. */
  readonly value: number;
}

/** The bounds of a solution are at most this far apart. */
export const TOLERANCE = 1e-7;
const ROUNDING = 1e-12;

export function dot(one: readonly number[], other: readonly number[]): number {
  return one.reduce((total, value, index) => total + value * (other[index] as number), 0);
}

/** Scales weights so that they add up to 1. */
export function asChances(weights: readonly number[]): number[] {
  const total = totalOf(weights);
  return weights.map((weight) => weight / total);
}

/** The point that lies `share` of the way from `from` to `to`. */
export function blend(from: readonly number[], to: readonly number[], share: number): number[] {
  return from.map((value, index) => value + share * ((to[index] as number) - value));
}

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

function areChances(values: readonly number[]): boolean {
  const isChance = (value: number): boolean => Number.isFinite(value) && value >= 0;
  return values.every(isChance) && Math.abs(totalOf(values) - 1) <= ROUNDING;
}

/** Tries every guess in every run of numbers, without Knuth's shortcut, which the solver uses. */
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
      costs[start * stride + end] = best + totalOf(chances.slice(start, end));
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
