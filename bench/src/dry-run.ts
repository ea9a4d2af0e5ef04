import { basename } from "node:path";
import { formatCount } from "@halve/core";
import type { AskJob } from "@halve/judge/jobs";
import { type GuardLimits, withGuard } from "@halve/node/guard";
import { CommandError, exitCodes, redrawStatus } from "@halve/node/terminal";
import type { CaseFailure } from "./cases/user-file.ts";
import type { DryRun, DryRunJobs } from "./dry-run.worker.ts";

const SCRIPT = new URL("./dry-run.worker.ts", import.meta.url);
/** Timing repeats the work of a dry run about sixty times, so a longer one is refused. */
const TIMEOUT_SECONDS = 10;

/** A file that fails as one kind is tried as the other, in case `--search` was mixed up. */
const otherUses = {
  strategy: { kind: "search", hint: "It works as a search of an array. Put --search before it." },
  search: { kind: "strategy", hint: "It works as a guessing strategy. Leave out the --search." },
} as const;
const SMALL_SIZE = 8;

async function failureIn(
  dryRun: DryRun,
  limits?: Partial<GuardLimits>,
): Promise<CaseFailure | null> {
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  const outcome = await withGuard((ask: AskJob<DryRunJobs>) => ask("run", dryRun), {
    worker: SCRIPT,
    limits,
    signal,
  });
  if (outcome.kind === "done") return outcome.result;
  const sample = `one sample on ${formatCount(dryRun.size)} numbers`;
  const tooSlow = `It is too slow to time: ${sample} took over ${TIMEOUT_SECONDS} seconds.`;
  const message = outcome.kind === "stopped" ? tooSlow : outcome.message;
  return { message, exitCode: exitCodes.badUsage };
}

/**
 * Runs a user's file once under the guard, and throws if it is unfit to time. The timing itself
 * runs without the guard, whose watch on every call would slow it.
 */
export async function checkByDryRun(dryRun: DryRun, limits?: Partial<GuardLimits>): Promise<void> {
  redrawStatus(`Trying ${basename(dryRun.path)}`);
  const failure = await failureIn(dryRun, limits);
  if (failure === null) return;
  const { kind, hint } = otherUses[dryRun.kind];
  const isMixedUp =
    (await failureIn({ ...dryRun, kind, size: SMALL_SIZE }, { seconds: 2, ...limits })) === null;
  const problem = isMixedUp ? `It is not a ${dryRun.kind}. ${hint}` : failure.message;
  throw new CommandError(
    `${dryRun.path}: ${problem}`,
    isMixedUp ? exitCodes.badUsage : failure.exitCode,
  );
}
