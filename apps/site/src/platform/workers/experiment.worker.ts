import { optimalFor } from "@halve/core";
import { optimalLabel } from "@halve/core/analysis";
import { catalogEntry } from "@halve/core/strategies";
import { runExperiment } from "./experiment.ts";
import { serveTask } from "./task.ts";
import type { ExperimentRequest } from "./use-experiment.ts";

serveTask(({ strategyIds, settings }: ExperimentRequest, report) => {
  const added = settings.weights
    ? [{ ...optimalLabel, strategy: optimalFor(settings.weights) }]
    : [];
  return runExperiment([...strategyIds.map(catalogEntry), ...added], settings, report);
});
