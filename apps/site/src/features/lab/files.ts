// What a reader takes away from a run: its files, and the command that repeats it.
import { type Comparison, comparisonTable, defaultRange } from "@halve/core";
import { csvOptions, optimalLabel } from "@halve/core/analysis";
import { surveyCredit } from "../picks/survey.ts";
import { yourFileNames, yours } from "../yours/yours.tsx";
import { labSchema } from "./settings.ts";
import type { LabRun, YourCode } from "./use-runs.ts";

export const WEIGHTS_FILE = "weights.csv";

const CELL_NAMES = /\bshow(Costs|Tree)?\b|\bexports\b/;
const PRELUDE = `// A cell has these names built in. Here they only let its code load.
Object.assign(globalThis, { show() {}, showCosts() {}, showTree() {} });
Object.assign(globalThis, { module: { exports: {} }, exports: {} });

`;

/** The reader's cell as a file. `halve compare` finds the strategy in it just as the lab does. */
export function strategyFile({ language, code }: YourCode): File {
  const name = yourFileNames[language];
  if (language === "python") return new File([code, "\n"], name);
  const prelude = CELL_NAMES.test(code) ? PRELUDE : "";
  return new File([prelude, code, "\n"], name, { type: "application/typescript" });
}

/** The command that prints this comparison. It leaves out what the command assumes. */
export function commandFor({ comparison, yourCode }: LabRun): string {
  const { range, trials, seed, weights } = comparison;
  const { min, max } = range;
  const strategies = comparison.strategies.map(({ id }) =>
    id === yours.id && yourCode ? yourFileNames[yourCode.language] : id,
  );
  if (strategies.at(-1) === optimalLabel.id) strategies.pop();
  const { write, fallback } = labSchema.parameters.strategies;
  return [
    "halve compare",
    ...(write(strategies) === write(fallback) ? [] : strategies),
    ...(min === defaultRange.min ? [] : [`--min ${min}`]),
    ...(max === defaultRange.max ? [] : [`--max ${max}`]),
    ...(weights ? [`--weights ${WEIGHTS_FILE}`] : []),
    ...(trials === null ? [] : [`--trials ${trials}`]),
    `--seed ${seed}`,
  ].join(" ");
}

/** What `halve compare --csv` prints. */
export async function csvFile(comparison: Comparison): Promise<File> {
  const { default: papa } = await import("papaparse");
  const text = papa.unparse(comparisonTable(comparison), csvOptions);
  return new File([text, "\n"], "halve-compare.csv", { type: "text/csv" });
}

/** A run's weights as a file for `--weights`. The survey's counts take their credit along. */
export function weightsFile({ comparison: { range, weights = [] }, input }: LabRun): File {
  const title = input.weighting === "survey" ? [`"${surveyCredit}"`] : [];
  const rows = weights.map((count, place) => `${range.min + place},${count}`);
  const text = [...title, "number,count", ...rows].join("\n");
  return new File([text, "\n"], WEIGHTS_FILE, { type: "text/csv" });
}

/** What `halve compare --json` prints. */
export function jsonFile(comparison: Comparison): File {
  const text = JSON.stringify(comparison);
  return new File([text, "\n"], "halve-compare.json", { type: "application/json" });
}
