import {
  contains,
  countOf,
  createRng,
  explainRefusal,
  formatCount,
  par,
  type Range,
  readWholeNumber,
  type Step,
  sizeOf,
} from "@halve/core";
import { accepted, type Result, refused } from "@halve/core/result";

/** The last of these is known to be bad, and the release before the first to be good. */
export const commits: Range = { min: 1, max: 1000 };

/** Testing searches the gaps between suspects, and there is one gap fewer than there are suspects. */
export function parInTests(suspects: number): number {
  return par(suspects - 1);
}

export function culpritOf(seed: number): number {
  return createRng(seed, "bisect").int(commits.min, commits.max);
}

/** A good commit is too low. A bad one stays a suspect, unlike a guess that is too high. */
export function stepsOfHunt(tested: readonly number[], culprit: number): Step[] {
  let left = commits;
  return tested.map((guess) => {
    const before = left;
    const isBad = guess >= culprit;
    left = isBad ? { ...before, max: guess } : { ...before, min: guess + 1 };
    return { guess, verdict: isBad ? "high" : "low", before, after: left };
  });
}

/** Accepts only a commit whose result is not yet known. */
export function readCommit(line: string, left: Range): Result<number> {
  const reading = readWholeNumber(line);
  if (!reading.ok) return refused(explainRefusal(reading.refusal));
  const { value } = reading;
  if (value >= left.min && value < left.max) return accepted(value);
  const reason = contains(commits, value)
    ? `You already know that commit ${value} is ${value < left.min ? "good" : "bad"}.`
    : `There is no commit ${value}.`;
  return refused(`${reason} Test one from ${left.min} to ${left.max - 1}.`);
}

export function describeHunt(steps: readonly Step[]): string {
  const latest = steps.at(-1);
  if (!latest)
    return `Any of the ${formatCount(sizeOf(commits))} commits could be the first bad one.`;
  const { guess, verdict, after } = latest;
  const result = `Commit ${guess} is ${verdict === "low" ? "good" : "bad"}.`;
  if (sizeOf(after) > 1) return `${result} The first bad one is from ${after.min} to ${after.max}.`;
  const score = `${countOf(steps.length, "test")}, and par is ${parInTests(sizeOf(commits))}`;
  return `${result} So ${after.min} is the first bad commit. You took ${score}.`;
}
