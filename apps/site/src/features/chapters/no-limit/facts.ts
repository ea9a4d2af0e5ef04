import { binary, galloping, numbersIn, par, type Strategy, trace } from "@halve/core";
import { openRange } from "@halve/core/games";
import type { CurveSeries } from "../../../ui/figures/GrowthCurve.tsx";

export function costOf(strategy: Strategy, secret: number, max: number = openRange.max): number {
  return trace(strategy, secret, { min: 1, max }).guesses.length;
}

const tops: readonly (readonly [string, number])[] = [
  ["10,000", 10_000],
  ["A million", 1e6],
  ["A billion", 1e9],
  ["2⁵³ − 1", openRange.max],
];

/** A row for each top: its name, then what the secret costs Galloping and Binary. */
export function costsByTop(secret: number): (string | number)[][] {
  return tops.map(([name, max]) => [
    name,
    costOf(galloping, secret, max),
    costOf(binary, secret, max),
  ]);
}

const powersOfTwo = Array.from({ length: 21 }, (_, power) => 2 ** power);
/** Beyond this Brute Force would flatten the other lines. */
const LAST_COUNTED = 64;

/** The worst case on secrets up to each size. No smaller secret costs Galloping more than a power of two. */
export const worstCases: readonly CurveSeries[] = [
  {
    id: "brute-force",
    name: "Brute Force",
    points: powersOfTwo.filter((x) => x <= LAST_COUNTED).map((x) => ({ x, y: x })),
  },
  {
    id: "galloping",
    name: "Galloping",
    points: powersOfTwo.map((x) => ({ x, y: costOf(galloping, x) })),
  },
  { id: "binary", name: "Binary", points: powersOfTwo.map((x) => ({ x, y: par(x) })) },
];

/** Counting up costs the secret itself. Above this one, Galloping always costs less. */
export const lastMatchedByCounting = Math.max(
  ...numbersIn({ min: 1, max: LAST_COUNTED }).filter(
    (secret) => secret <= costOf(galloping, secret),
  ),
);
