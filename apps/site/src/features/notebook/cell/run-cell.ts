import type { Report } from "@halve/judge";
import type { Answer, CellCode } from "@halve/judge/jobs";
import { markExercise } from "@halve/judge/jobs";
import type { Language } from "@halve/judge/language";
import { languageOfCell } from "../../../platform/language/cell-names.ts";
import type { AskSandbox, Output } from "../../../platform/sandbox/protocol.ts";
import type { CellSpec } from "./cell-spec.ts";

export interface CellRun {
  readonly outputs: readonly Output[];
  /** Null unless the cell is an exercise, and was marked. */
  readonly report: Report | null;
  /** The line of its mistake. */
  readonly line: number | null;
}

const howToShow: Readonly<Record<Language, string>> = {
  javascript: "End with a value, or call show().",
  python: "Call print().",
};

function unmarked(answer: Answer<unknown, Output>, { name }: CellCode): CellRun {
  const outputs = [...answer.outputs];
  if (answer.kind !== "done") {
    outputs.push({ kind: answer.kind === "stopped" ? "note" : "error", text: answer.message });
  }
  const line = answer.kind === "failed" ? answer.line : null;
  if (outputs.length === 0) {
    outputs.push({ kind: "note", text: `Nothing to show. ${howToShow[languageOfCell(name)]}` });
  }
  return { outputs, report: null, line };
}

/** One run of a cell, in the build or in the reader's browser. */
export async function runCell(
  ask: AskSandbox,
  { name, code, exercise }: CellSpec,
  earlier: readonly CellCode[],
): Promise<CellRun> {
  const cell = { name, code };
  if (exercise === undefined) return unmarked(await ask("runCell", { earlier, cell }), cell);
  const answer = await markExercise(ask, { earlier, cell, exercise });
  if (answer.kind !== "done") return unmarked(answer, cell);
  const { outputs, result: report } = answer;
  return { outputs, report, line: report.failure?.line ?? null };
}
