import { bestStep, countOf } from "@halve/core";
import { catalogEntry } from "@halve/core/strategies";

/** 10 to each power from `first` to `last`. */
export function powersOfTen(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => Number(`1e${first + index}`));
}

const UNITS = [
  { name: "year", seconds: 365.25 * 24 * 60 * 60 },
  { name: "day", seconds: 24 * 60 * 60 },
  { name: "hour", seconds: 60 * 60 },
  { name: "minute", seconds: 60 },
] as const;
const SECOND = { name: "second", seconds: 1 } as const;

/** Enough that a slider over the steps misses no whole number up to a dozen. */
const STEPS_PER_TENFOLD = 24;

/** A built-in strategy's exact mean on 1 to `size`. */
export function meanGuesses(id: string, size: number): number {
  return catalogEntry(id).closedForm(size).mean;
}

/** "29 seconds", "5.8 days": the largest unit that fits, with a decimal only below ten. */
export function durationText(seconds: number): string {
  const unit = UNITS.find((unit) => unit.seconds <= seconds) ?? SECOND;
  const amount = seconds / unit.seconds;
  return countOf(Number(amount.toFixed(amount < 10 ? 1 : 0)), unit.name);
}

/** Steps from 1 to `size`, spread evenly along a log axis. The best is among them. */
export function stepsFor(size: number): number[] {
  const length = Math.round(STEPS_PER_TENFOLD * Math.log10(size));
  const spread = Array.from({ length }, (_, index) => Math.round(size ** (index / length)));
  return [...new Set([...spread, size, bestStep(size)])].sort((a, b) => a - b);
}
