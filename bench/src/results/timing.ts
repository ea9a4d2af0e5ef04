// A timing is one figure and its spread. Here it is made, compared and written out.
import { formatCount } from "@halve/core";
import type { Timing } from "./format.ts";

/** Added to every spread, since a machine can be slow for a whole run. */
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

/** Three significant digits, which is all that a timing deserves. */
export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

export function figure(value: number | null | undefined): string {
  if (value === null || value === undefined) return "-";
  if (value < 100) return value.toFixed(value < 10 ? 2 : 1);
  return formatCount(rounded(value));
}

export function spread({ median, deviation }: Timing): string {
  const percent = Math.round((100 * deviation) / median);
  return `±${percent}%${percent === 100 * WIDEST_SPREAD ? "+" : ""}`;
}

/** One time as a multiple of another, marked as a draw if neither is clear of the noise. */
export function relativeTime(timing: Timing | undefined, unit: Timing | undefined): string {
  if (!timing || !unit) return "-";
  const ratio = figure(timing.median / unit.median);
  return isQuicker(timing, unit) || isQuicker(unit, timing) ? ratio : `${ratio} (draw)`;
}
