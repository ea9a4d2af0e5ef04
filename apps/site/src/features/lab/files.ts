import { type Comparison, comparisonTable } from "@halve/core";
import { csvOptions } from "@halve/core/analysis";
import { surveyCredit } from "../picks/survey.ts";
import { WEIGHTS_FILE } from "./weighting.ts";
import type { LabRun } from "./with-yours.ts";

/** What `halve compare --csv` prints. */
export async function csvFile(comparison: Comparison): Promise<File> {
  const { default: papa } = await import("papaparse");
  const text = papa.unparse(comparisonTable(comparison), csvOptions);
  return new File([text, "\n"], "halve-compare.csv", { type: "text/csv" });
}

/** A run's weights as a file for `--weights`. The survey's counts take their credit along. */
export function weightsFile({ comparison: { range, weights = [] }, weighting }: LabRun): File {
  const title = weighting === "survey" ? [`"${surveyCredit}"`] : [];
  const rows = weights.map((count, place) => `${range.min + place},${count}`);
  const text = [...title, "number,count", ...rows].join("\n");
  return new File([text, "\n"], WEIGHTS_FILE, { type: "text/csv" });
}

/** What `halve compare --json` prints. */
export function jsonFile(comparison: Comparison): File {
  const text = JSON.stringify(comparison);
  return new File([text, "\n"], "halve-compare.json", { type: "application/json" });
}
