import { brokenReport, type Report } from "@halve/judge";
import type { Language } from "@halve/judge/language";
import { languageOfCell } from "../../../platform/language/cell-names.ts";
import type { Answer, Ask } from "../../../platform/sandbox/host.ts";
import type { Output } from "../../../platform/sandbox/output.ts";
import {
  type CellCode,
  type ExerciseCells,
  THIS_CELL,
  YOUR_FUNCTION,
} from "../../../platform/sandbox/protocol.ts";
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

function unmarked(answer: Answer<unknown>, { name }: CellCode): CellRun {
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

/** The judge stops endless loops by itself. What hangs all the same is run again, to learn where. */
async function marked(ask: Ask, cells: ExerciseCells): Promise<CellRun> {
  let answer = await ask("mark", { ...cells, namesInputs: false });
  if (answer.kind === "silent" && answer.work.task === YOUR_FUNCTION) {
    answer = await ask("mark", { ...cells, namesInputs: true });
  }

  const { outputs } = answer;
  if (answer.kind === "done") {
    return { outputs, report: answer.result, line: answer.result.failure?.line ?? null };
  }
  if (answer.kind !== "silent" || ![THIS_CELL, YOUR_FUNCTION].includes(answer.work.task)) {
    return unmarked(answer, cells.cell);
  }
  const report = brokenReport({ line: null, message: answer.message }, answer.work.input);
  return { outputs, report, line: null };
}

/** One run of a cell, in the build or in the reader's browser. */
export async function runCell(
  ask: Ask,
  { name, code, exercise }: CellSpec,
  earlier: readonly CellCode[],
): Promise<CellRun> {
  const cell = { name, code };
  if (exercise === undefined) return unmarked(await ask("cell", { earlier, cell }), cell);
  return marked(ask, { earlier, cell, exercise });
}
