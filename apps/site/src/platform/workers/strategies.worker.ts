// Long work on the built-in strategies.
import {
  type ComparisonSettings,
  type Histogram,
  type Job,
  optimalFor,
  simulate,
} from "@halve/core";
import { optimalLabel } from "@halve/core/analysis";
import { catalogEntry } from "@halve/core/strategies";
import type { Reporter } from "@halve/judge/jobs";
import { type Experiment, runExperiment } from "./experiment.ts";
import { serveInWorker } from "./serve.ts";

export interface ExperimentRequest {
  readonly strategyIds: readonly string[];
  readonly settings: ComparisonSettings;
}

export interface SimulationRequest {
  readonly strategyIds: readonly string[];
  readonly job: Job;
}

serveInWorker({
  experiment(
    { strategyIds, settings }: ExperimentRequest,
    { progress }: Reporter,
  ): Promise<Experiment> {
    const { weights } = settings;
    const added = weights ? [{ ...optimalLabel, strategy: optimalFor(weights) }] : [];
    return runExperiment([...strategyIds.map(catalogEntry), ...added], settings, progress);
  },
  simulate({ strategyIds, job }: SimulationRequest, { progress }: Reporter): Histogram[] {
    const strategies = strategyIds.map((id) => catalogEntry(id).strategy);
    return simulate(strategies, job, { onProgress: (done) => progress(done / job.trials) });
  },
});
