import { availableParallelism } from "node:os";
import type { Histogram } from "@halve/core";
import { runStrategies, type StrategySource } from "../guard/index.ts";
import type { Crew } from "./crew.ts";
import type { Work } from "./play-blocks.ts";

const WORKER = new URL("./files.worker.ts", import.meta.url);

export interface FilesOrder {
  readonly work: Work;
  readonly member: number;
  readonly size: number;
}

/** Guarded threads, for users' files. Each is in a process of its own, so they share no counter. */
export function filesCrew(sources: readonly StrategySource[], work: Work, most: number): Crew {
  const size = Math.min(most, availableParallelism());
  let trialsDone = 0;
  const onProgress = (trials: number): void => {
    trialsDone += trials;
  };
  return {
    size,
    trialsDone: () => trialsDone,
    start: (member, signal) =>
      runStrategies<FilesOrder, Histogram[]>(
        WORKER,
        sources,
        { work, member, size },
        { signal, onProgress },
      ),
  };
}
