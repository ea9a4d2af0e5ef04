import type { Histogram, Job } from "@halve/core";
import type { StrategySource } from "@halve/node/strategies";
import { startProgress } from "@halve/node/terminal";
import { simulateOnThreads } from "@halve/node/threads";

/** A histogram for each strategy, or null if the job was interrupted. */
export function runSimulation(
  sources: readonly StrategySource[],
  job: Job,
  signal: AbortSignal,
  threads?: number,
): Promise<Histogram[] | null> {
  const { update, clear } = startProgress(job.trials);
  return simulateOnThreads(sources, job, { threads, signal, onProgress: update }).finally(clear);
}
