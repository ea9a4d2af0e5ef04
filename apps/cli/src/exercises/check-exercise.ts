import { line } from "@halve/core/games";
import { describeReport, type Report } from "@halve/judge";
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
import { markFile } from "./mark-file.ts";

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
  const report = await markFile(id, path, { signal: watchForInterrupt() });
  if (report === null) return printNotice("The check was stopped.");
  const { verdict, failure, warnings } = report;
  if (verdict !== "right") process.exitCode = exitCodes.failedCheck;
  if (json) printJson({ version: 1, exercise: id, verdict, failure, warnings });
  else printReport(report);
}
