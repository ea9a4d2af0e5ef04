import { exactFigures, type Job } from "@halve/core";
import { type Findings, findingsOf } from "@halve/core/analysis";
import { builtInStrategy, runStrategies, type StrategySource } from "@halve/node/guard";

const WORKER = new URL("./examine.worker.ts", import.meta.url);

/** Which secrets there are, and how likely each is. */
export type Secrets = Pick<Job, "range" | "weights">;

export interface ExamineOrder extends Secrets {
  readonly path: string;
}

/** A built-in answers on this thread, and a user's file on a guarded one. Null if aborted. */
export async function examine(
  source: StrategySource,
  { range, weights }: Secrets,
  signal?: AbortSignal,
): Promise<Findings | null> {
  if (source.kind === "file") {
    const order = { path: source.path, range, weights };
    return runStrategies<ExamineOrder, Findings>(WORKER, [source], order, { signal });
  }
  const strategy = builtInStrategy(source);
  return findingsOf(strategy, range, exactFigures(strategy, range, weights));
}
