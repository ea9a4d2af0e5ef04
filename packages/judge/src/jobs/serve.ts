// The worker's side of a request.
import { MistakeError } from "../runtime.ts";
import type { Activity, JobEnding, JobMessage, JobRequest, JobTable } from "./protocol.ts";

/** How a job tells its host what it is doing. */
export interface Reporter {
  /** Starts the host's clock, or starts it again. */
  announce(activity: Activity): void;
  /** A sign of life that is cheap enough to give on every call. */
  beat(): void;
  /** How much is done, from 0 to 1. */
  progress(fraction: number): void;
}

const REPORT_INTERVAL_MS = 80;
// Taken early: exact analysis watches `Date.now`, and would blame the learner for these calls.
const { now } = Date;

/** A reporter that works by messages alone, and so sends only some of its beats. */
export function reporterTo(send: (message: JobMessage) => void): Reporter {
  let lastReport = 0;
  let fraction = 0;
  const beat = (): void => {
    if (now() - lastReport < REPORT_INTERVAL_MS) return;
    lastReport = now();
    send({ kind: "progress", fraction });
  };
  return {
    announce: (activity) => send({ kind: "activity", activity }),
    beat,
    progress(done): void {
      fraction = done;
      beat();
    },
  };
}

/** A job that throws has failed, on the error's `line` if any. */
export async function runJob<Context>(
  jobs: JobTable<Context>,
  { job, details }: JobRequest,
  context: Context,
): Promise<JobEnding<unknown>> {
  try {
    const run = jobs[job];
    if (run === undefined) throw new Error(`There is no job called ${job}.`);
    return { kind: "done", result: await run(details as never, context) };
  } catch (thrown) {
    const line = thrown instanceof MistakeError ? thrown.line : null;
    return { kind: "failed", line, message: (thrown as Error)?.message ?? String(thrown) };
  }
}
