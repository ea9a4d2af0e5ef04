import { Worker } from "node:worker_threads";
import { Host, type JobMessage, type Transport, withTimeout } from "@halve/judge/jobs";
import type { AskSandbox, Output, SandboxJobs } from "../protocol.ts";
import type { Runner } from "../python/files.ts";

/** What a browser's worker has built in. */
const PRELUDE = `
  const { parentPort } = require("node:worker_threads");
  globalThis.postMessage = (message) => parentPort.postMessage(message);
  parentPort.on("message", (data) => onmessage({ data }));
`;

/** The build's stand-in for the frame. It is no sandbox, since it runs only our own cells. */
function connectToThread({ script, source }: Runner): Transport<Output> {
  return (hear) => {
    let worker: Worker | undefined;
    const close = (): void => {
      void worker?.removeAllListeners("message").terminate();
      worker = undefined;
    };
    const relay = (message: JobMessage<Output>): void => {
      if (!source && (message.kind === "done" || message.kind === "failed")) close();
      hear(message);
    };
    const start = (): Worker => {
      const started = new Worker(PRELUDE + script, { eval: true, execArgv: [] });
      started.on("message", relay).on("error", (error) => {
        relay({ kind: "failed", line: null, message: String(error), isSpent: true });
      });
      if (source) started.postMessage(source);
      // A Python that is kept warm must not keep the build from ending.
      started.unref();
      return started;
    };
    return {
      close,
      post(request): void {
        worker ??= start();
        worker.postMessage(request);
      },
    };
  };
}

export function askOnThread(runner: Runner, timeoutSeconds: number): AskSandbox {
  return new Host<SandboxJobs, Output>(withTimeout(connectToThread(runner), timeoutSeconds)).ask;
}
