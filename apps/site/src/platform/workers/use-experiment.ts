import type { ComparisonSettings } from "@halve/core";
import type { Experiment } from "./experiment.ts";
import { type Task, useTask } from "./use-task.ts";

export interface ExperimentRequest {
  readonly strategyIds: readonly string[];
  readonly settings: ComparisonSettings;
}

export function useExperiment(): Task<ExperimentRequest, Experiment> {
  return useTask(
    () => new Worker(new URL("./experiment.worker.ts", import.meta.url), { type: "module" }),
  );
}
