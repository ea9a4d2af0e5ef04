import { line } from "@halve/core/games";
import { brokenReport, describeReport, type Report } from "@halve/judge";
import { type Ask, type Cells, markExercise } from "@halve/judge/jobs";
import { cellNameIn, languageOfName } from "@halve/judge/language";
import { readCode } from "@halve/node/files";
import { withGuard } from "@halve/node/guard";
import type { CommandJobs } from "@halve/node/jobs";
import { isCodeFile } from "@halve/node/loader";
import {
  exitCodes,
  printJson,
  printLines,
  printNotice,
  UsageError,
  watchForInterrupt,
} from "@halve/node/terminal";
import { drawReplay } from "./draw-replay.ts";
import { CHECK_EXAMPLE, parseExerciseId } from "./find.ts";

/** A file as the cell of an exercise's page, whose name seeds its `Math.random`. */
export function cellsOfFile(path: string, exercise: string): Cells {
  const name = cellNameIn(languageOfName(path), exercise);
  return { earlier: [], cell: { name, code: readCode(path), path } };
}

/** The judge's report on a learner's file. Null if it was stopped. */
export async function markFile(
  ask: Ask<CommandJobs>,
  exercise: string,
  path: string,
): Promise<Report | null> {
  const answer = await markExercise(ask, { ...cellsOfFile(path, exercise), exercise });
  if (answer.kind === "stopped") return null;
  return answer.kind === "done"
    ? answer.result
    : brokenReport({ line: null, message: answer.message });
}

function printReport(report: Report): void {
  const { replay } = report;
  printLines([...describeReport(report), ...(replay ? [line(""), ...drawReplay(replay)] : [])]);
}

export async function checkExercise(
  typedId: string,
  files: readonly string[],
  { json }: { readonly json?: boolean },
): Promise<void> {
  const [path, ...others] = files;
  if (path === undefined || others.length > 0 || isCodeFile(typedId)) {
    throw new UsageError(`Please name an exercise and then one file, as in:\n  ${CHECK_EXAMPLE}`);
  }
  const id = parseExerciseId(typedId);
  const report = await withGuard((ask) => markFile(ask, id, path), { signal: watchForInterrupt() });
  if (report === null) return printNotice("The check was stopped.");
  const { verdict, failure, warnings } = report;
  if (verdict !== "right") process.exitCode = exitCodes.failedCheck;
  if (json) printJson({ version: 1, exercise: id, verdict, failure, warnings });
  else printReport(report);
}
