import { classics, defaultRange } from "@halve/core";
import { type Experiment, runExperiment } from "../../platform/workers/experiment.ts";

/** What the lab shows before any run. Nothing is sampled, so the seed draws nothing. */
export const initial: Experiment = await runExperiment(classics, {
  range: defaultRange,
  seed: 0,
  trials: null,
});
