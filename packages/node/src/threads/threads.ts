import { once, setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { addInto, expectedGuesses, type Histogram, type Job, simulate } from "@halve/core";
import { blockCount, totalOf } from "@halve/core/analysis";
import { withGuard } from "../guard/guard.ts";
import { loaderArguments } from "../loader/index.ts";
import {
  type BuiltInSource,
  builtInStrategy,
  resultOf,
  type StrategySource,
} from "../strategies.ts";
import type { Simulation } from "./blocks.ts";

const WORKER = new URL("./built-ins.worker.ts", import.meta.url);
const PROGRESS_MILLISECONDS = 100;
/** Fewer guesses than this are played in about the time that a worker takes to start. */
const SMALL_JOB_GUESSES = 2e7;
/** Each thread has a heap of its own, so using more of them is left to the caller's choice. */
const MOST_DEFAULT_THREADS = 8;

interface ThreadOptions {
  /** The most threads to use. The default is one for each processor, up to 8. */
  readonly threads?: number | undefined;
  /** False plays every game, even where a tally would give the same histogram. */
  readonly tally?: boolean;
  readonly signal?: AbortSignal;
  readonly onProgress?: (trialsDone: number) => void;
}

/** The workers that share one job. */
interface Pool {
  readonly size: number;
  /** Starts one of them, which gives the histograms of the blocks it played. Null if stopped. */
  start(member: number, signal: AbortSignal): Promise<Histogram[] | null>;
  trialsDone(): number;
}

export interface SharedSimulation extends Simulation<BuiltInSource> {
  readonly nextBlock: Int32Array;
  readonly trialsDone: BigInt64Array;
}

/** Threads of this process. They claim blocks from a shared counter as they become free. */
function threadPool(simulation: Simulation<BuiltInSource>, size: number): Pool {
  const nextBlock = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const trialsDone = new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT));
  const workerData: SharedSimulation = { ...simulation, nextBlock, trialsDone };
  return {
    size,
    trialsDone: () => Number(Atomics.load(trialsDone, 0)),
    async start(_, signal): Promise<Histogram[] | null> {
      const worker = new Worker(WORKER, { workerData, execArgv: loaderArguments });
      try {
        const [histograms] = await once(worker, "message", { signal });
        return histograms;
      } catch (error) {
        if (signal.aborted) return null;
        throw error;
      } finally {
        void worker.terminate();
      }
    },
  };
}

/** Guarded processes, for users' files. */
function guardedPool(simulation: Simulation, mostWorkers: number): Pool {
  const poolSize = Math.min(mostWorkers, availableParallelism());
  const fractions: number[] = [];
  return {
    size: poolSize,
    trialsDone: () => Math.round(simulation.job.trials * totalOf(fractions)),
    start(member, signal): Promise<Histogram[] | null> {
      const onProgress = (fraction: number): void => {
        fractions[member] = fraction;
      };
      const share = { ...simulation, member, poolSize };
      return withGuard((ask) => ask("playFiles", share, { signal, onProgress }).then(resultOf));
    },
  };
}

function merge(parts: readonly Histogram[][]): Histogram[] {
  return (parts[0] ?? []).map((_, index) => {
    const total: Record<number, number> = {};
    for (const part of parts) addInto(total, part[index] ?? {});
    return total;
  });
}

async function runPool(
  pool: Pool,
  { signal, onProgress }: ThreadOptions,
): Promise<Histogram[] | null> {
  const report = (): void => onProgress?.(pool.trialsDone());
  const timer = setInterval(report, PROGRESS_MILLISECONDS);

  // When one thread fails, the others must stop too.
  const finished = new AbortController();
  const stop = AbortSignal.any(signal ? [signal, finished.signal] : [finished.signal]);
  setMaxListeners(pool.size, stop);
  try {
    const parts = await Promise.all(
      Array.from({ length: pool.size }, (_, member) => pool.start(member, stop)),
    );
    report();
    return parts.every((part) => part !== null) ? merge(parts) : null;
  } finally {
    clearInterval(timer);
    finished.abort();
  }
}

/** What core's `simulate` returns for the same valid job, on any number of threads. Null if aborted. */
export async function simulateOnThreads(
  sources: readonly StrategySource[],
  job: Job,
  options: ThreadOptions = {},
): Promise<Histogram[] | null> {
  const { threads = Math.min(availableParallelism(), MOST_DEFAULT_THREADS), tally = true } =
    options;
  if (options.signal?.aborted) return null;

  const size = Math.min(threads, blockCount(job));
  if (!sources.every((source) => source.kind !== "file")) {
    return runPool(guardedPool({ sources, job, tally }, size), options);
  }
  const strategies = sources.map(builtInStrategy);
  const guessesPerTrial = totalOf(strategies.map((each) => expectedGuesses(each, job.range)));
  if (job.trials * guessesPerTrial < SMALL_JOB_GUESSES) return simulate(strategies, job, options);
  return runPool(threadPool({ sources, job, tally }, size), options);
}
