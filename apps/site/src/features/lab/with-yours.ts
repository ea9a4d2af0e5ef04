import type { ComparedStrategy } from "@halve/core";
import type { CellCode, JobOutcome } from "@halve/judge/jobs";
import type { Language } from "@halve/judge/language";
import { languageOfCell } from "../../platform/language/cell-names.ts";
import type { OwnExperiment } from "../../platform/sandbox/protocol.ts";
import type { Detail, Experiment } from "../../platform/workers/experiment.ts";
import { yourCell, yours } from "../yours/yours.ts";
import type { Weighting } from "./weighting.ts";

export interface YourCode {
  readonly language: Language;
  readonly code: string;
  /** Of the function that was run. Null if that is the default export. */
  readonly functionName: string | null;
}

/** A run of the lab, and the code of the reader's strategy if that took part. */
export interface LabRun extends Experiment {
  readonly yourCode?: YourCode;
  readonly weighting?: Weighting;
}

function failed({ comparison }: Experiment, reason: string): OwnExperiment {
  const { id, name } = yours;
  const row: ComparedStrategy = { id, name, exact: null, reason, sampled: null };
  const detail: Detail = { reason, points: [] };
  return {
    comparison: { ...comparison, strategies: [row] },
    details: { [id]: detail },
    functionName: yourCell.functionName,
  };
}

/** Adds the reader's strategy to an experiment. The seed gave both the same secrets. */
export function withYours(
  others: Experiment,
  { name, code }: CellCode,
  outcome: JobOutcome<OwnExperiment>,
): LabRun {
  const own = outcome.kind === "done" ? outcome.result : failed(others, outcome.message);
  const strategies = [...others.comparison.strategies, ...own.comparison.strategies];
  return {
    comparison: { ...others.comparison, strategies },
    details: { ...others.details, ...own.details },
    yourCode: { language: languageOfCell(name), code, functionName: own.functionName },
  };
}
