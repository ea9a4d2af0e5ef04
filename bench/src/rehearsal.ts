import { basename } from "node:path";
import { formatCount } from "@halve/core";
import { type GuardLimits, runGuarded } from "@halve/node/guard";
import { CommandError, exitCodes, redrawStatus } from "@halve/node/terminal";

const SCRIPT = new URL("./rehearsal.worker.ts", import.meta.url);
/** Timing repeats the same work about sixty times. */
const MOST_SECONDS = 10;

export interface Rehearsal {
  readonly kind: "strategy" | "search";
  readonly path: string;
  /** Of the range, or of the array. */
  readonly size: number;
  readonly seed: number;
}

export interface Refusal {
  readonly problem: string;
  readonly exitCode: number;
}

const otherUses = {
  strategy: { kind: "search", hint: "It works as a search of an array. Put --search before it." },
  search: { kind: "strategy", hint: "It works as a guessing strategy. Leave out the --search." },
} as const;
const SMALL_SIZE = 8;

async function refusalOf(
  rehearsal: Rehearsal,
  limits?: Partial<GuardLimits>,
): Promise<Refusal | null> {
  const signal = AbortSignal.timeout(MOST_SECONDS * 1000);
  const outcome = await runGuarded<Rehearsal, Refusal | null>(SCRIPT, rehearsal, {
    limits,
    signal,
  });
  if (outcome.kind === "done") return outcome.result;
  const sample = `one sample on ${formatCount(rehearsal.size)} numbers`;
  const tooSlow = `It is too slow to time: ${sample} took over ${MOST_SECONDS} seconds.`;
  const problem = outcome.kind === "aborted" ? tooSlow : outcome.message;
  return { problem, exitCode: exitCodes.badUsage };
}

/** Tries a user's file under the guard, whose watch on every call would spoil a timing. */
export async function rehearse(rehearsal: Rehearsal, limits?: Partial<GuardLimits>): Promise<void> {
  redrawStatus(`Trying ${basename(rehearsal.path)}`);
  const refusal = await refusalOf(rehearsal, limits);
  if (refusal === null) return;
  const { kind, hint } = otherUses[rehearsal.kind];
  const isMixedUp =
    (await refusalOf({ ...rehearsal, kind, size: SMALL_SIZE }, { seconds: 2, ...limits })) === null;
  const problem = isMixedUp ? `It is not a ${rehearsal.kind}. ${hint}` : refusal.problem;
  throw new CommandError(
    `${rehearsal.path}: ${problem}`,
    isMixedUp ? exitCodes.badUsage : refusal.exitCode,
  );
}
