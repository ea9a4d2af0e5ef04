import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import {
  classCsv,
  classJson,
  gradescopeResults,
  readClass,
  readOneStudent,
  type Student,
} from "@halve/classroom";
import { assignmentIds, checksOf, isAssignment } from "@halve/classroom/marks";
import { countOf } from "@halve/core";
import {
  printJson,
  printNotice,
  startStatus,
  UsageError,
  watchForInterrupt,
} from "@halve/node/terminal";
import { parseExerciseId } from "../exercises/find.ts";
import { markClass } from "./mark-class.ts";
import { readFiles } from "./read-files.ts";
import { describeClass } from "./report.ts";

export interface MarkOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly gradescope?: string;
}

function readStudents(id: string, path: string, isOneStudent: boolean): readonly Student[] {
  const wanted = { id, takesJavaScript: !isAssignment(id) };
  const files = readFiles(path);
  if (isOneStudent) return [readOneStudent(basename(resolve(path)), files, wanted)];
  const reading = readClass(files, wanted);
  if (reading.ok) return reading.students;
  const { problem } = reading;
  throw new UsageError(problem.startsWith(basename(path)) ? problem : `${path}: ${problem}`);
}

function writeJson(path: string, result: object): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${JSON.stringify(result)}\n`);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "EISDIR" ? "it is a folder" : code;
    throw new UsageError(`${path}: It could not be written (${cause}).`);
  }
}

export async function runMarking(
  typedId: string,
  path: string,
  { json, csv, gradescope }: MarkOptions,
): Promise<void> {
  const id = parseExerciseId(typedId, assignmentIds);
  if (gradescope?.startsWith("-")) {
    throw new UsageError(`--gradescope needs the name of a file to write, not ${gradescope}.`);
  }
  const students = readStudents(id, path, gradescope !== undefined);
  const checks = checksOf(id);
  const status = startStatus();
  // Python's start would swamp any estimate of the time left.
  const onProgress = (done: number): void => {
    if (done === students.length) return;
    status.show(() => `${done} of ${countOf(students.length, "student")} done. Ctrl-C stops.`);
  };
  const options = { signal: watchForInterrupt(), onProgress };
  const marked = await markClass(id, checks, students, options).finally(status.clear);
  if (marked === null) return printNotice("The marking was stopped.");

  if (gradescope !== undefined && marked[0] !== undefined) {
    writeJson(gradescope, gradescopeResults(checks, marked[0]));
  }
  if (json) printJson(classJson(id, checks, marked));
  else process.stdout.write(csv ? classCsv(checks, marked) : describeClass(id, checks, marked));
}
