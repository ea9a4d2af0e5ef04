// A user's file that passed its rehearsal can still hang or throw while it is timed.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { defaultLimits, describeThrown, explainCause } from "@halve/node/guard";
import { CommandError, exitCodes, UsageError } from "@halve/node/terminal";
import type { Reply } from "./tasks.ts";
import type { Watch } from "./watch.ts";

export interface StallOrder {
  /** One cell: the number of the call that is running, or 0 between calls. */
  readonly currentCall: Int32Array;
  readonly seconds: number;
  readonly reply: Reply<never>;
}

async function watchForStall(): Promise<Watch> {
  const currentCall = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const problem = explainCause({ kind: "stuck" }, defaultLimits);
  const reply = { problem, exitCode: exitCodes.badUsage };
  const workerData: StallOrder = { currentCall, seconds: defaultLimits.seconds, reply };
  await once(new Worker(new URL("./stall.worker.ts", import.meta.url), { workerData }), "message");
  let calls = 0;
  return {
    enter(): void {
      currentCall[0] = ++calls;
    },
    leave(): void {
      currentCall[0] = 0;
    },
  };
}

/** Measures a user's file under a watch, and puts whatever it throws into words. */
export async function measureFile<Result>(
  path: string,
  measure: (watch: Watch) => Promise<Result>,
): Promise<Result> {
  const watch = await watchForStall();
  watch.enter(0);
  try {
    return await measure(watch);
  } catch (thrown) {
    throw thrown instanceof CommandError ? thrown : new UsageError(describeThrown(path, thrown));
  }
}
