import { describeReport } from "@halve/judge";
import type { CellRun } from "./cell/run-cell.ts";

function failureIn({ outputs, report }: CellRun): string | undefined {
  if (report === null)
    return outputs.flatMap((each) => (each.kind === "error" ? each.text : []))[0];
  if (report.verdict === "right") return undefined;
  return describeReport(report)
    .map(({ text }) => text)
    .join(" ");
}

/** Why a cell's run must stop the build, or null. `fails` is text that its failure must hold. */
export function buildProblem(run: CellRun, fails: string | undefined): string | null {
  const failure = failureIn(run);
  if (fails === undefined) return failure === undefined ? null : `It failed. ${failure}`;
  if (failure?.includes(fails)) return null;
  return `It should fail with "${fails}", but ${failure ? `it failed with: ${failure}` : "it passed."}`;
}
