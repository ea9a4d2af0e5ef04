import { formatCount } from "../format.ts";
import { limits } from "../limits.ts";
import type { Range } from "../search/range.ts";
import type { Weights } from "./weights.ts";

/** A simulation to run. These values fix its result. */
export interface Job {
  readonly range: Range;
  readonly trials: number;
  readonly seed: number;
  /** Without them, every secret is equally likely. */
  readonly weights?: Weights | undefined;
}

/** Trials run in blocks, each with its own streams, so threads can share a job in any order. */
export const BLOCK_SIZE = 65_536;

export function blockCount(job: Job): number {
  return Math.ceil(job.trials / BLOCK_SIZE);
}

export function trialsInBlock(job: Job, block: number): number {
  return Math.min(BLOCK_SIZE, job.trials - block * BLOCK_SIZE);
}

/** Why that many trials cannot be run, or null if they can. */
export function trialsProblem(trials: number): string | null {
  if (!Number.isInteger(trials)) return "The number of trials must be a whole number";
  if (trials < 1) return "The number of trials must be greater than 0";
  if (trials > limits.trials) {
    return `The number of trials can be at most ${formatCount(limits.trials)}`;
  }
  return null;
}

/** Why a job is too long, given the guesses that one trial is expected to take, or null. */
export function workProblem(trials: number, guessesPerTrial: number): string | null {
  const expected = Math.round(trials * guessesPerTrial);
  if (expected <= limits.jobGuesses) return null;
  return (
    `This job would need about ${formatCount(BigInt(expected))} guesses, ` +
    `and the limit is ${formatCount(limits.jobGuesses)}.`
  );
}
