import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import {
  addInto,
  expectedGuesses,
  type Histogram,
  type Job,
  rangeProblem,
  type Strategy,
  simulate,
  trialsProblem,
  weightsProblem,
} from "@halve/core";
import { blockCount } from "@halve/core/analysis";
import { builtInStrategy, type StrategySource } from "../guard/index.ts";
import { builtInsCrew } from "./built-ins.ts";
import type { Crew } from "./crew.ts";
import { filesCrew } from "./files.ts";

const PROGRESS_MILLISECONDS = 100;
/** Fewer guesses than this are played in about the time that a worker takes to start. */
const SMALL_JOB_GUESSES = 2e7;
/** Each thread has a heap of its own, so using more of them is left to the caller's choice. */
const MOST_DEFAULT_THREADS = 8;

export interface ThreadOptions {
  /** The most threads to use. The default is one for each processor, up to 8. */
  readonly threads?: number | undefined;
  /** False plays every game, even where a tally would give the same histogram. */
  readonly tally?: boolean;
  readonly signal?: AbortSignal;
  readonly onProgress?: (trialsDone: number) => void;
}

function isSmall(strategies: readonly Strategy[], job: Job): boolean {
  const perTrial = strategies.reduce((sum, each) => sum + expectedGuesses(each, job.range), 0);
  return job.trials * perTrial < SMALL_JOB_GUESSES;
}

function merge(parts: readonly Histogram[][]): Histogram[] {
  return (parts[0] ?? []).map((_, index) => {
    const total: Record<number, number> = {};
    for (const part of parts) addInto(total, part[index] ?? {});
    return total;
  });
}

async function runCrew(
  crew: Crew,
  { signal, onProgress }: ThreadOptions,
): Promise<Histogram[] | null> {
  const report = (): void => onProgress?.(crew.trialsDone());
  const timer = setInterval(report, PROGRESS_MILLISECONDS);

  // When one thread fails, the others must stop too.
  const finished = new AbortController();
  const stop = AbortSignal.any(signal ? [signal, finished.signal] : [finished.signal]);
  setMaxListeners(crew.size, stop);
  try {
    const parts = await Promise.all(
      Array.from({ length: crew.size }, (_, member) => crew.start(member, stop)),
    );
    report();
    return parts.every((part) => part !== null) ? merge(parts) : null;
  } finally {
    clearInterval(timer);
    finished.abort();
  }
}

/** What core's `simulate` returns for the same job, on any number of threads. Null if aborted. */
export async function simulateOnThreads(
  sources: readonly StrategySource[],
  job: Job,
  options: ThreadOptions = {},
): Promise<Histogram[] | null> {
  const { threads = Math.min(availableParallelism(), MOST_DEFAULT_THREADS), signal } = options;
  const problem =
    rangeProblem(job.range) ?? trialsProblem(job.trials) ?? weightsProblem(job.weights, job.range);
  if (problem !== null) throw new RangeError(problem);
  if (!Number.isInteger(threads) || threads < 1) {
    throw new RangeError("The number of threads must be a whole number greater than 0.");
  }
  if (signal?.aborted) return null;

  const work = { job, tally: options.tally ?? true };
  const size = Math.min(threads, blockCount(job));
  if (!sources.every((source) => source.kind !== "file")) {
    return runCrew(filesCrew(sources, work, size), options);
  }
  const strategies = sources.map(builtInStrategy);
  if (isSmall(strategies, job)) return simulate(strategies, job, options);
  return runCrew(builtInsCrew(sources, work, size), options);
}
