import type { Histogram, Job } from "@halve/core";
import { type Task, useTask } from "./use-task.ts";

export interface SimulationRequest {
  readonly strategyIds: readonly string[];
  readonly job: Job;
}

export function useSimulation(): Task<SimulationRequest, Histogram[]> {
  return useTask(
    () => new Worker(new URL("./simulation.worker.ts", import.meta.url), { type: "module" }),
  );
}
