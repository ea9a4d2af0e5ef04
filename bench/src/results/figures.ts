import { formatCount } from "@halve/core";
import type { Timing } from "./format.ts";
import { isQuicker, WIDEST_SPREAD } from "./spread.ts";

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
