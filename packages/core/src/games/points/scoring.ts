import type { Rng } from "../../rng/rng.ts";
import { defaultRange, type Range, sizeOf } from "../../search/range.ts";
import { requireWhole } from "../../search/require.ts";

export const scoring = { exact: 10, close: 5, closeDistance: 5, fewestNumbers: 10 } as const;

export function isPlayable(range: Range): boolean {
  return range.min > 0 && sizeOf(range) >= scoring.fewestNumbers;
}

export function playableRange(range: Range): Range {
  return isPlayable(range) ? range : defaultRange;
}

/** A secret from `start` to `end`, or from 1 to 100 if that range is not playable. */
export function generateGuess(start: number, end: number, rng: Rng): number {
  requireWhole("start", start);
  requireWhole("end", end);
  const { min, max } = playableRange({ min: start, max: end });
  return rng.int(min, max);
}

/** The points that a guess earns. */
export function checkGuess(guess: number, secret: number): number {
  requireWhole("guess", guess);
  requireWhole("secret", secret);
  if (guess === secret) return scoring.exact;
  return Math.abs(guess - secret) <= scoring.closeDistance ? scoring.close : 0;
}

export function updatePoints(total: number, points: number): number {
  requireWhole("total", total);
  requireWhole("points", points);
  return total + points;
}
