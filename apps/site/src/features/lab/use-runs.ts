import type { ComparedStrategy } from "@halve/core";
import type { CellCode, JobOutcome } from "@halve/judge/jobs";
import { type Language, languageOfName } from "@halve/judge/language";
import { useState } from "preact/hooks";
import { useSandbox } from "../../platform/sandbox/use-sandbox.ts";
import type { Experiment } from "../../platform/workers/experiment.ts";
import { useExperiment } from "../../platform/workers/use-worker.ts";
import { yourStrategy, yours } from "../yours/yours.tsx";
import { initialInput, type LabInput } from "./use-draft.ts";

export interface YourCode {
  readonly language: Language;
  readonly code: string;
}

/** A finished run of the lab, and what it was given. */
export interface LabRun extends Experiment {
  readonly input: LabInput;
  readonly yourCode?: YourCode;
}

export interface LabRuns {
  readonly latest: LabRun | null;
  readonly phase: "idle" | "running" | "stopped" | "done";
  readonly progress: number | null;
  readonly failure: string | null;
  /** The seed is null only if nothing will be drawn. */
  start(input: LabInput, seed: number | null): void;
  stop(): void;
  /** Shows nothing until the next run. */
  clear(): void;
}

function failed({ comparison }: Experiment, reason: string): Experiment {
  const row: ComparedStrategy = { ...yours, exact: null, reason, sampled: null };
  return {
    comparison: { ...comparison, strategies: [row] },
    details: { [yours.id]: { reason, points: [] } },
  };
}

/** Adds the reader's strategy to a run. The seed gave both the same secrets. */
function withYours(others: LabRun, cell: CellCode, outcome: JobOutcome<Experiment>): LabRun {
  const own = outcome.kind === "done" ? outcome.result : failed(others, outcome.message);
  const strategies = [...others.comparison.strategies, ...own.comparison.strategies];
  return {
    input: others.input,
    comparison: { ...others.comparison, strategies },
    details: { ...others.details, ...own.details },
    yourCode: { language: languageOfName(cell.name), code: cell.code },
  };
}

/** How much of the progress bar the reader's strategy gets. */
const YOUR_SHARE = 0.5;

/** Runs the reader's strategy in the sandbox, if it takes part, and then the others in a worker. */
export function useRuns(initial: Experiment): LabRuns {
  const sandbox = useSandbox("strategy");
  const worker = useExperiment();
  const [share, setShare] = useState(0);
  const [phase, setPhase] = useState<LabRuns["phase"]>("idle");
  const [latest, setLatest] = useState<LabRun | null>({ ...initial, input: initialInput });

  const cancel = (next: LabRuns["phase"]): void => {
    sandbox.cancel();
    worker.stop();
    setPhase(next);
  };

  const start: LabRuns["start"] = (input, seed) => {
    const { code, weights } = input;
    const { strategies: strategyIds, min, max, trials } = input.settings;
    const settings = {
      range: { min, max },
      weights,
      trials,
      seed: seed ?? initial.comparison.seed,
    };
    const runOthers = (complete = (run: LabRun): LabRun => run): void =>
      worker.start({ strategyIds, settings }, (others) => {
        setLatest(complete({ ...others, input }));
        setPhase("done");
      });

    cancel("running");
    setShare(code === null ? 0 : YOUR_SHARE);
    if (code === null) return runOthers();
    const written = yourStrategy(code);
    void sandbox.start(
      (ask) => ask("experiment", { ...written, settings }),
      (own) => runOthers((others) => withYours(others, written.cell, own)),
    );
  };

  const ofYours = sandbox.progress === null ? null : share * sandbox.progress;
  const ofOthers = worker.progress === null ? null : share + (1 - share) * worker.progress;
  return {
    latest,
    phase,
    progress: ofYours ?? ofOthers,
    failure: worker.failure,
    start,
    stop: () => cancel("stopped"),
    clear: () => setLatest(null),
  };
}
