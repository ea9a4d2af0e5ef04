import type { Timing } from "./format.ts";

/** A slow spell can outlast a run and shift all of its processes alike. This allows for that. */
const MARGIN = 0.15;
/** Single processes stray further than this, but the quickest of several seldom does. */
export const WIDEST_SPREAD = 0.8;

/**
 * One figure from the times of several fresh processes. Noise only ever adds time, so the figure is
 * the quickest. Its spread covers all but the slowest, with a margin.
 */
export function timingOf(times: readonly number[]): Timing {
  const quickest = Math.min(...times);
  const secondSlowest = times.toSorted((first, second) => first - second).at(-2) ?? quickest;
  const spread = Math.min(secondSlowest / quickest - 1 + MARGIN, WIDEST_SPREAD);
  return {
    median: quickest,
    deviation: spread * quickest,
    samples: times.length,
    times: [...times],
  };
}

/** Whether `other` takes longer than the spread of `timing` reaches. If neither way, it is a draw. */
export function isQuicker(timing: Timing, other: Timing): boolean {
  return timing.median + timing.deviation < other.median;
}
