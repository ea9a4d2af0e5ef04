import { type CheckPlan, countOf, createRng, type Range, sizeOf } from "@halve/core";
import { planCheck } from "@halve/core/check";
import { LONGEST_GAME, type Rules } from "./match.ts";
import type { Outcome } from "./outcome.ts";

/** Each secret costs a process, so fewer are tried than for a strategy. */
export const MOST_SECRETS = 2000;
/** The highest limit to which the adversary's game is played out. */
const FURTHEST_LIMIT = 2_000_000;
const AFTER_A_LONG_GAME = 1000;
const MOST_LISTED = 20;
const WAITED_OUT: readonly string[] = ["silence", "no-exit"];

interface ProgramPlan extends CheckPlan {
  readonly hasAdversary: boolean;
  readonly games: number;
}

function planSample(range: Range, size: number): CheckPlan {
  if (size >= sizeOf(range)) return planCheck(range, size);
  const rng = createRng(0, "sample");
  const drawn = new Set([range.min, range.max].slice(0, size));
  while (drawn.size < size) drawn.add(rng.int(range.min, range.max));
  const secrets = [...drawn].sort((one, other) => one - other);
  const which =
    size <= MOST_LISTED ? secrets.join(", ") : `both ends, and ${size - 2} drawn with a fixed seed`;
  const coverage =
    `This quick check chose ${countOf(size, "secret")} from ${range.min} to ${range.max}: ` +
    `${which}. Others may be slower or go wrong.`;
  return { secrets, isComplete: false, coverage };
}

export function planProgramCheck({ range, sample }: Rules): ProgramPlan {
  const plan = sample === undefined ? planCheck(range, MOST_SECRETS) : planSample(range, sample);
  const hasAdversary = !plan.isComplete && sample === undefined;
  return { ...plan, hasAdversary, games: plan.secrets.length + (hasAdversary ? 1 : 0) };
}

/** A sample goes on past a failure, to count what is found, unless each game would be a long wait. */
export function endsCheck({ sample }: Rules, outcome: Outcome): boolean {
  if (outcome.kind !== "failed") return false;
  return sample === undefined || WAITED_OUT.includes(outcome.failure.kind);
}

/** The adversary's game goes on past the cut-off if that could change the verdict. */
export function longestAgainstAdversary({ range, limit }: Rules): number {
  return limit < sizeOf(range) && limit <= FURTHEST_LIMIT ? limit : LONGEST_GAME;
}

function lengthOf(outcome: Outcome | null): number {
  if (outcome === null || outcome.kind === "stopped") return 0;
  return outcome.kind === "failed" ? outcome.failure.guesses.length : outcome.guesses;
}

/** Once one game has reached the cut-off, the others are searched only for early faults. */
export function longestAfter(adversary: Outcome | null): number {
  return lengthOf(adversary) >= LONGEST_GAME ? AFTER_A_LONG_GAME : LONGEST_GAME;
}
