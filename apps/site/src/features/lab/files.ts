// What a reader takes away from a run: its files, and the command that repeats it.
import { type Comparison, comparisonTable, defaultRange } from "@halve/core";
import { csvOptions, optimalLabel } from "@halve/core/analysis";
import { surveyCredit } from "../picks/survey.ts";
import { yourFileNames, yours } from "../yours/yours.tsx";
import { labSchema } from "./settings.ts";
import type { LabRun, YourCode } from "./use-runs.ts";

export const WEIGHTS_FILE = "weights.csv";

const SHOWS = /\bshow(Costs|Tree)?\b/;
const QUIET_SHOWS = `// Only a cell can show things, so here these do nothing.
Object.assign(globalThis, { show() {}, showCosts() {}, showTree() {} });`;

const COMMON_JS = /\bmodule\.exports\b|^\s*exports\./m;
const COMMON_JS_NAMES = "const module = { exports: {} };\nconst { exports } = module;";

/** A module has room for one default export, so any that is not the strategy must give way. */
function withoutDefaultExport(code: string): string {
  return code
    .replace(/^(\s*)export\s+default\s+(?=(function|class)\s+\w)/m, "$1")
    .replace(/^(\s*)export\s+default\b/m, "$1export const formerDefault =")
    .replace(/(\bexport\s*\{[^}]*\bas\s+)default\b/, "$1formerDefault");
}

function withStrategyExported({ code, functionName }: YourCode): string[] {
  if (COMMON_JS.test(code)) {
    const member = functionName === null ? "" : `.${functionName} ?? ${functionName}`;
    return [COMMON_JS_NAMES, code, `export default module.exports${member};`];
  }
  if (functionName === null) return [code];
  return [withoutDefaultExport(code), `export default ${functionName};`];
}

/** The reader's cell as a file in which `halve compare` finds the function that the lab ran. */
export function strategyFile(yourCode: YourCode): File {
  const name = yourFileNames[yourCode.language];
  if (yourCode.language === "python") return new File([yourCode.code, "\n"], name);
  const parts = [
    ...(SHOWS.test(yourCode.code) ? [QUIET_SHOWS] : []),
    ...withStrategyExported(yourCode),
  ];
  return new File([parts.join("\n\n"), "\n"], name, { type: "application/typescript" });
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
