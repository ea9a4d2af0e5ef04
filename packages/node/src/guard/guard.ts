// The command's transport. It guards against mistakes, and is no sandbox: code has the user's rights.
import { fork } from "node:child_process";
import {
  type AskJob,
  Host,
  type JobMessage,
  type JobTable,
  type Transport,
} from "@halve/judge/jobs";
import type { CommandJobs } from "../jobs.ts";
import { loaderArguments } from "../loader/index.ts";
import { defaultLimits, type GuardLimits, halts } from "./limits.ts";

export { defaultLimits, type GuardLimits, halts } from "./limits.ts";

const SUPERVISOR = new URL("./supervisor.ts", import.meta.url);
const COMMAND_WORKER = new URL("../jobs.worker.ts", import.meta.url);

/** How V8 begins its report when it gives up for want of memory. */
const OUT_OF_MEMORY = /out of memory|invalid (array length|size|table size)/i;

interface GuardOptions {
  /** A script that calls `serveGuarded`. The usual one serves the command's jobs. */
  readonly worker?: URL;
  readonly limits?: Partial<GuardLimits> | undefined;
  /** Stops every request. */
  readonly signal?: AbortSignal | undefined;
}

/** A process of its own, with no standard input. A thread would not do: one huge array ends it all. */
function guardTransport({ worker = COMMAND_WORKER, limits }: GuardOptions): Transport {
  return (hear) => {
    const words = [worker.href, JSON.stringify({ ...defaultLimits, ...limits })];
    const child = fork(SUPERVISOR, words, {
      execArgv: loaderArguments,
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    let isOutOfMemory = false;
    child.stderr?.on("data", (chunk: Buffer) => {
      isOutOfMemory ||= OUT_OF_MEMORY.test(chunk.toString());
    });
    child.on("message", (message: JobMessage<string>) => {
      if (message.kind === "output") process.stderr.write(message.output);
      else hear(message);
    });
    child.on("close", (code, signal) => {
      const exit = signal ? halts.signal(signal) : halts.exit(code ?? 0);
      hear(isOutOfMemory ? halts.memory : exit);
    });
    child.on("error", ({ message }) =>
      hear({ kind: "failed", line: null, message, isSpent: true }),
    );
    return {
      post: (request) => child.send(request),
      close(): void {
        child.removeAllListeners().on("error", () => {});
        child.kill("SIGKILL");
        // A process that the code started may hold this pipe open.
        child.stderr?.destroy();
      },
    };
  };
}

/** Its process starts with the first request, and lasts until the host is closed. */
export function guardedHost<Jobs extends JobTable = CommandJobs>(
  options: GuardOptions = {},
): Pick<Host<Jobs>, "ask" | "close"> {
  const host = new Host<Jobs>(guardTransport(options));
  const { signal } = options;
  return {
    ask: (job, details, more) => host.ask(job, details, { signal, ...more }),
    close: () => host.close(),
  };
}

/** Lends `work` a guarded host, and closes it afterwards. */
export async function withGuard<Value, Jobs extends JobTable = CommandJobs>(
  work: (ask: AskJob<Jobs>) => Promise<Value>,
  options: GuardOptions = {},
): Promise<Value> {
  const host = guardedHost<Jobs>(options);
  try {
    return await work(host.ask);
  } finally {
    host.close();
  }
}
