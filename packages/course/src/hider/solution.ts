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
