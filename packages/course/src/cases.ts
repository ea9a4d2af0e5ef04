// What the exercises' own contracts are built from.
import { numbersIn, par } from "@halve/core";
import { type Case, type Contract, searchSizes, VAST_LENGTHS } from "@halve/core/check";

export type Items = readonly number[];
export type Test = (number: number) => boolean;

export function upTo(min: number, max: number): number[] {
  return numbersIn({ min, max });
}

export function arrayOf(length: number, itemAt: (index: number) => number): number[] {
  return Array.from({ length }, (_, index) => itemAt(index));
}

/** Every list of this length that can be made of the choices. */
export function everyList(choices: Items, length: number): number[][] {
  if (length === 0) return [[]];
  return everyList(choices, length - 1).flatMap((list) => choices.map((next) => [...list, next]));
}

/** The items that start at `first` and differ by these steps. */
export function walk(first: number, steps: Items): number[] {
  let item = first;
  return [first, ...steps.map((step) => (item += step))];
}

/** 0, 3, 4, 7, 8 and so on: some neighbours have a gap between them, and some have none. */
export function risingAt(index: number): number {
  return 2 * index + (index % 2);
}

/** Both ends of a long row, their neighbours, and two places between. */
export function landmarksOf(length: number): number[] {
  return [0, 1, Math.floor(length / 4), Math.floor(length / 2) + 1, length - 2, length - 1];
}

type Tier = () => Case[];

/** What makes an exercise's cases, from the smallest up. Not every search can overflow. */
export interface Tiers {
  readonly small: Tier;
  readonly large: Tier;
  readonly vast: Tier;
  readonly overflowing?: Tier;
}

function cached(make: Tier): Tier {
  let cases: Case[] | undefined;
  return () => {
    cases ??= make();
    return cases;
  };
}

/** Each tier is made only when it is first needed, and then kept. */
export function tiersOf({ small, large, vast, overflowing = () => [] }: Tiers): Contract["cases"] {
  return { small: cached(small), large: cached(large), vast: cached(vast), overflowing };
}

/** The two tiers of arrays that are too long to store. */
export function virtualTiers(casesOf: (length: number) => Case[]): Omit<Tiers, "small" | "large"> {
  return {
    vast: () => VAST_LENGTHS.flatMap(casesOf),
    overflowing: () => casesOf(searchSizes.virtual),
  };
}

/**
 * For a search that may halve twice, or look at a few neighbours on each turn.
 * `tried` tells the learner what the small cases are.
 */
export function halvingContract(tried: string, tiers: Tiers): Contract {
  return {
    cases: tiersOf(tiers),
    mostLooks: (size) => 5 * par(size) + 4,
    wording: {
      tried,
      work: (looks, size) => `Among ${size} items it needed up to ${looks} looks.`,
    },
  };
}
