import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Histogram } from "@halve/core";
import type { BuiltInSource } from "../guard/index.ts";
import { loaderArguments } from "../loader/index.js";
import type { Crew } from "./crew.ts";
import type { Work } from "./play-blocks.ts";

const WORKER = new URL("./built-ins.worker.ts", import.meta.url);

export interface BuiltInsOrder {
  readonly sources: readonly BuiltInSource[];
  readonly work: Work;
  readonly nextBlock: Int32Array;
  readonly trialsDone: BigInt64Array;
}

/** Threads of this process. They claim blocks from a shared counter as they become free. */
export function builtInsCrew(sources: readonly BuiltInSource[], work: Work, size: number): Crew {
  const nextBlock = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const trialsDone = new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT));
  const workerData: BuiltInsOrder = { sources, work, nextBlock, trialsDone };
  return {
    size,
    trialsDone: () => Number(Atomics.load(trialsDone, 0)),
    async start(_, stop): Promise<Histogram[] | null> {
      const worker = new Worker(WORKER, { workerData, execArgv: loaderArguments });
      try {
        const [histograms] = await once(worker, "message", { signal: stop });
        return histograms;
      } catch (error) {
        if (stop.aborted) return null;
        throw error;
      } finally {
        void worker.terminate();
      }
    },
  };
}
