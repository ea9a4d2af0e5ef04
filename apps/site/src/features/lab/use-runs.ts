import { useState } from "preact/hooks";
import { freshSeed } from "../../platform/links/parameters.ts";
import type { Experiment } from "../../platform/workers/experiment.ts";
import { type FormReading, type LabInput, readForm } from "./read-form.ts";
import { type LabSettings, linkable } from "./settings.ts";
import { useContest } from "./use-contest.ts";
import { untouchedDraft } from "./use-draft.ts";
import { linkedWeights } from "./weighting.ts";
import type { LabRun } from "./with-yours.ts";

export type Phase = "untouched" | "waiting" | "running" | "stopped" | "done";

/** A run that finished, and what the form said when it began. */
export interface Finished {
  readonly input: FormReading;
  readonly run: LabRun;
}

export interface Runs {
  readonly latest: Finished | null;
  readonly phase: Phase;
  readonly progress: number | null;
  readonly failure: string | null;
  /** Returns the settings for the run's link. `spareSeed` serves if the input names none. */
  start(input: LabInput, spareSeed?: number | null): LabSettings;
  stop(): void;
  /** Shows nothing until the next run. */
  wait(): void;
}

export function useRuns(untouched: Experiment): Runs {
  const task = useContest();
  const [phase, setPhase] = useState<Phase>("untouched");
  const [latest, setLatest] = useState<Finished | null>(() => ({
    input: readForm(untouchedDraft, null, null),
    run: untouched,
  }));

  const start: Runs["start"] = (input, spareSeed) => {
    const { settings: asked, own } = input;
    const { strategies, min, max, trials, seed } = asked;
    const weights = own.weights ?? linkedWeights(asked.weights);
    const weighting = own.weights ? "own" : asked.weights;
    const drawn = seed ?? (trials === null ? null : (spareSeed ?? freshSeed()));
    const settings = {
      range: { min, max },
      weights,
      trials,
      seed: drawn ?? untouched.comparison.seed,
    };
    setPhase("running");
    task.start({ strategyIds: strategies, settings, yourCode: own.code }, (result) => {
      setLatest({ input, run: { ...result, weighting } });
      setPhase("done");
    });
    return { ...asked, strategies: linkable(strategies), seed: drawn };
  };

  const stop = (): void => {
    task.stop();
    setPhase("stopped");
  };

  const wait = (): void => {
    setLatest(null);
    setPhase("waiting");
  };

  return { latest, phase, progress: task.progress, failure: task.failure, start, stop, wait };
}
