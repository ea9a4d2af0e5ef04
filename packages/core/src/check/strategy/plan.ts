import { countOf, formatCount } from "../../format.ts";
import { createRng } from "../../rng/rng.ts";
import { numbersIn, type Range, sizeOf } from "../../search/range.ts";

/** The largest range on which every secret is tried, and how many are drawn from a larger one. */
const checkSizes = { everySecret: 10_000, sample: 200 } as const;

export interface CheckPlan {
  /** In rising order, so that the first to fail is the smallest. */
  readonly secrets: readonly number[];
  /** If not, the adversary is to be played as well. */
  readonly isComplete: boolean;
  /** Says what is tried, if nothing fails. */
  readonly coverage: string;
}

function everySecret(min: number, max: number): string {
  return `Every secret from ${min} to ${max} was tried`;
}

function notEverySecret(mostSecrets: number): string {
  return `Past ${formatCount(mostSecrets)} numbers not every secret is tried`;
}

export function planCheck(range: Range, mostSecrets: number = checkSizes.everySecret): CheckPlan {
  if (sizeOf(range) <= mostSecrets) {
    const coverage = `${everySecret(range.min, range.max)}.`;
    return { secrets: numbersIn(range), isComplete: true, coverage };
  }
  const rng = createRng(0, "check");
  const sample = Array.from({ length: checkSizes.sample }, () => rng.int(range.min, range.max));
  const secrets = [...new Set([range.min, range.max, ...sample])].sort((a, b) => a - b);
  const coverage =
    `${notEverySecret(mostSecrets)}: only both ends, ` +
    `the adversary and a seeded sample of ${checkSizes.sample}.`;
  return { secrets, isComplete: false, coverage };
}

/** Says what a check had tried when a failure ended it, after it had begun so many games. */
export function triedUntilFailure(
  range: Range,
  games: number,
  mostSecrets: number = checkSizes.everySecret,
): string {
  const { secrets, isComplete } = planCheck(range, mostSecrets);
  const tried = Math.min(isComplete ? games : games - 1, secrets.length);
  const ending = "before a failure ended the check.";
  if (!isComplete) {
    const others = tried === 0 ? "was" : `and ${countOf(tried, "secret")} were`;
    return `${notEverySecret(mostSecrets)}. The adversary ${others} played ${ending}`;
  }
  if (tried === 1) return `Only the secret ${range.min} was tried ${ending}`;
  return `${everySecret(range.min, range.min + tried - 1)} ${ending}`;
}

export function cutOffNotes(games: number): string[] {
  if (games === 0) return [];
  return [
    `With ${countOf(games, "game")} cut off, the true figures are higher. ` +
      "Such a game might yet have gone wrong, or passed the limit.",
  ];
}
