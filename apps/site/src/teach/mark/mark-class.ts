// Has the sandbox mark a class, a student at a time.
import { checksOf, type Marks, unmarked } from "@halve/course/marks";
import type { Language } from "@halve/judge/language";
import type { Code, MarkedStudent, Student } from "@halve/marking";
import { cellNameIn, languageOfCell } from "../../language/cell-names.ts";
import type { Answer, Ask } from "../../sandbox/host.ts";
import type { ExerciseCells, Requests, Results } from "../../sandbox/protocol.ts";
import { readWorkFile } from "../../work/file.ts";
import { type Standing, standingsIn, type Track } from "./goals.ts";
import type { Subject } from "./subjects.ts";

export interface Batch {
  readonly subject: Subject;
  /** What a progress file is searched for. */
  readonly tracks: readonly Track[];
  readonly students: readonly Student[];
}

export interface Row extends MarkedStudent {
  /** For each goal of each track, if the student handed in a progress file that could be read. */
  readonly standings: readonly (readonly Standing[])[] | null;
}

/** Marking cannot go on, through no fault of a student's. */
class Halt extends Error {}

const STOPPED = "Stopped.";
const CANNOT_START: Readonly<Record<Language, string>> = {
  python: "Python could not be loaded. Check your connection and try again.",
  javascript: "The sandbox could not be started. Check your connection and try again.",
};
const NO_PROGRAM = "This is a progress file, not a program.";

/** Once an empty cell has run, whatever goes wrong is the student's doing. */
async function askFairly<Asked extends "work" | "mark">(
  ask: Ask,
  kind: Asked,
  details: Requests[Asked],
): Promise<Answer<Results[Asked]>> {
  const { name } = details.cell;
  const trial = await ask("cell", { earlier: [], cell: { name, code: "" } });
  if (trial.kind === "stopped") throw new Halt(STOPPED);
  if (trial.kind !== "done") throw new Halt(CANNOT_START[languageOfCell(name)]);

  const answer = await ask(kind, details);
  if (answer.kind === "stopped") throw new Halt(STOPPED);
  return answer;
}

async function markCode(
  ask: Ask,
  id: string,
  { language, source, neighbours }: Code,
): Promise<Marks> {
  const cell = { name: cellNameIn(language, id), code: source };
  const answer = await askFairly(ask, "work", { id, cell, neighbours });
  return answer.kind === "done" ? answer.result : unmarked(checksOf(id), answer.message);
}

async function passes(ask: Ask, cells: ExerciseCells): Promise<boolean> {
  const answer = await askFairly(ask, "mark", { ...cells, namesInputs: false });
  return answer.kind === "done" && answer.result.verdict === "right";
}

async function rowFor(ask: Ask, { subject, tracks }: Batch, student: Student): Promise<Row> {
  const { work } = student;
  const row = (marks: Marks): Row => ({ ...student, marks, standings: null });
  const refused = (reason: string): Row => row(unmarked(checksOf(subject.id), reason));
  if (work.kind === "none") return refused(work.reason);
  if (work.kind === "code") return row(await markCode(ask, subject.id, work));

  const saved = readWorkFile(new TextEncoder().encode(work.text));
  if ("problem" in saved) return refused(`${work.fileName}: ${saved.problem}`);
  const standings: Standing[][] = [];
  for (const { goals } of tracks) {
    standings.push(await standingsIn(saved.value, goals, (cells) => passes(ask, cells)));
  }
  return { ...refused(NO_PROGRAM), standings };
}

/** Gives why it ended early, or null. Those whom it did not reach get no row, and so no zero. */
export async function markClass(
  ask: Ask,
  batch: Batch,
  onRow: (row: Row) => void,
): Promise<string | null> {
  try {
    for (const student of batch.students) onRow(await rowFor(ask, batch, student));
    return null;
  } catch (thrown) {
    if (thrown instanceof Halt) return thrown.message;
    throw thrown;
  }
}
