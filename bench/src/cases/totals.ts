// A quick wrong answer is worth nothing, so what was timed is compared with exact figures.
import { defaultRange, exactFigures, formatCount, type Strategy, type Summary } from "@halve/core";
import { CommandError, exitCodes } from "@halve/node/terminal";

/** A correct run strays this many standard errors about twice in a billion times. */
const STANDARD_ERRORS = 6;

type GuessSample = Pick<Summary, "games" | "mean" | "deviation">;

export function failedCheck(message: string): CommandError {
  return new CommandError(message, exitCodes.failedCheck);
}

export function checkTotal(what: string, total: number, expected: number): void {
  if (total === expected) return;
  throw failedCheck(`Wrong total: ${formatCount(total)} ${what}, not ${formatCount(expected)}.`);
}

export function checkMean({ games, mean, deviation }: GuessSample, exactMean: number): void {
  const bound = (STANDARD_ERRORS * deviation) / Math.sqrt(games);
  if (Math.abs(mean - exactMean) <= bound) return;
  const expected = `${exactMean.toFixed(4)} ± ${bound.toFixed(4)}`;
  throw failedCheck(`Wrong total: ${mean.toFixed(4)} guesses a game, not ${expected}.`);
}

/** Checks games on random secrets of the default range, for a strategy with an exact mean. */
export function checkSample(sample: GuessSample, strategy: Strategy): void {
  const { exact, reason } = exactFigures(strategy, defaultRange);
  if (exact === null) throw failedCheck(reason);
  checkMean(sample, exact.mean);
}
