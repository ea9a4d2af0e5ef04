import { fork } from "node:child_process";
import { loaderArguments } from "../../loader/index.js";
import { defaultLimits, type GuardLimits } from "./limits.ts";
import type { KeeperMessage, Order } from "./messages.ts";
import { type Cause, explainCause, type Place, type Stop } from "./stop.ts";

const KEEPER = new URL("./keeper.ts", import.meta.url);
const NOWHERE: Place = { task: null, notes: new Float64Array() };
/** How V8 begins its report when it gives up for want of memory. */
const OUT_OF_MEMORY = /out of memory|invalid (array length|size|table size)/i;

export interface GuardOptions {
  readonly signal?: AbortSignal | undefined;
  readonly limits?: Partial<GuardLimits> | undefined;
  /** The length of the script's `notes`. */
  readonly noteCount?: number;
  readonly onProgress?: (amount: number) => void;
  readonly onPart?: (part: unknown) => void;
}

export type Outcome<Result> =
  { readonly kind: "done"; readonly result: Result } | { readonly kind: "aborted" } | Stop;

/**
 * Runs `script`, which calls `serveGuarded`, in a process of its own with no standard input.
 * A thread would not do: V8 ends the whole process over one huge array.
 * This guards against mistakes. It is no sandbox: the code has all of the user's rights.
 */
export function runGuarded<Input, Result>(
  script: URL,
  input: Input,
  { signal, limits: changed, noteCount = 0, onProgress, onPart }: GuardOptions = {},
): Promise<Outcome<Result>> {
  if (signal?.aborted) return Promise.resolve({ kind: "aborted" });
  const limits = { ...defaultLimits, ...changed };
  const finished = new AbortController();
  const keeper = fork(KEEPER, {
    execArgv: loaderArguments,
    serialization: "advanced",
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });

  return new Promise<Outcome<Result>>((resolve, reject) => {
    const stop = (cause: Cause, place: Place): void =>
      resolve({ ...cause, ...place, message: explainCause(cause, limits) });
    let slowCall: Place | null = null;
    let isOutOfMemory = false;

    keeper.on("message", (message: KeeperMessage) => {
      if (message.kind === "printed") process.stderr.write(message.text);
      else if (message.kind === "progress") onProgress?.(message.amount);
      else if (message.kind === "part") onPart?.(message.part);
      else if (message.kind === "slow-call") slowCall = message.place;
      else if (message.kind === "done") resolve({ kind: "done", result: message.result as Result });
      // No user's code has run, so the script itself is at fault.
      else if (message.cause.kind === "threw" && message.place.task === null)
        reject(message.cause.thrown);
      else stop(message.cause, message.place);
    });
    keeper.stderr?.on("data", (chunk: Buffer) => {
      isOutOfMemory ||= OUT_OF_MEMORY.test(chunk.toString());
    });
    keeper.on("close", (code, killer) => {
      const how = killer ?? code ?? 0;
      stop(isOutOfMemory ? { kind: "memory" } : { kind: "exited", how }, slowCall ?? NOWHERE);
    });
    keeper.on("error", reject);
    signal?.addEventListener("abort", () => resolve({ kind: "aborted" }), {
      signal: finished.signal,
    });
    keeper.send({ script: script.href, input, limits, noteCount } satisfies Order);
  }).finally(() => {
    finished.abort();
    keeper.kill("SIGKILL");
    // A process that the code started may hold this pipe open.
    keeper.stderr?.destroy();
  });
}
