import { simulate } from "@halve/core";
import { catalogEntry } from "@halve/core/strategies";
import { serveTask } from "./task.ts";
import type { SimulationRequest } from "./use-simulation.ts";

serveTask(({ strategyIds, job }: SimulationRequest, report) => {
  const strategies = strategyIds.map((id) => catalogEntry(id).strategy);
  return simulate(strategies, job, { onProgress: (trialsDone) => report(trialsDone / job.trials) });
});
