// Has the sandbox mark a class, a student at a time.

import type { MarkedStudent, Student } from "@halve/classroom";
import { checksOf, isAssignment, type Marks, unmarked } from "@halve/classroom/marks";
import type { Language } from "@halve/judge/language";
import { cellNameIn, languageOfCell } from "../../../platform/language/cell-names.ts";
import type { Answer, Ask } from "../../../platform/sandbox/host.ts";
import type { ExerciseCells, Requests, Results } from "../../../platform/sandbox/protocol.ts";
import { readWorkFile, type Work } from "../../../platform/store/work-file.ts";
import { attemptsIn, type Standing, standingsIn, type Track } from "./goals.ts";
import type { Subject } from "./subjects.ts";

export interface Batch {
  readonly subject: Subject;
  /** What a work file is searched for. */
  readonly tracks: readonly Track[];
  readonly students: readonly Student[];
}

export interface Row extends MarkedStudent {
  /** For each goal of each track, if the student handed in a work file that could be read. */
  readonly standings: readonly (readonly Standing[])[] | null;
}

/** Marking cannot go on, through no fault of a student's. */
class Halt extends Error {}

const STOPPED = "Stopped.";
const CANNOT_START: Readonly<Record<Language, string>> = {
  python: "Python could not be loaded. Check your connection and try again.",
  javascript: "The sandbox could not be started. Check your connection and try again.",
};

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

async function markCells(ask: Ask, details: Requests["work"]): Promise<Marks> {
  const answer = await askFairly(ask, "work", details);
  return answer.kind === "done" ? answer.result : unmarked(checksOf(details.id), answer.message);
}

async function passes(ask: Ask, cells: ExerciseCells): Promise<boolean> {
  const answer = await askFairly(ask, "mark", { ...cells, namesInputs: false });
  return answer.kind === "done" && answer.result.verdict === "right";
}

type Marked = Pick<Row, "work" | "marks">;

const passesIn = ({ marks }: Marked): number => marks.checks.filter(({ passed }) => passed).length;

/** The best of what a work file holds for the exercise that is being marked, if it holds any. */
async function markSaved(
  ask: Ask,
  { subject: { id }, tracks }: Batch,
  fileName: string,
  saved: Work,
): Promise<Marked | undefined> {
  const tried: Marked[] = [];
  for (const { earlier, cell } of attemptsIn(saved, tracks, id)) {
    tried.push({
      work: { kind: "code", fileName, language: languageOfCell(cell.name), source: cell.code },
      marks: await markCells(ask, { id, earlier, cell }),
    });
  }
  return tried.sort((one, other) => passesIn(other) - passesIn(one))[0];
}

async function markOwn(ask: Ask, { id, title }: Subject, { work }: Student): Promise<Marks> {
  if (work.kind === "code") {
    const cell = { name: cellNameIn(work.language, id), code: work.source };
    return markCells(ask, { id, earlier: [], cell, neighbours: work.neighbours });
  }
  if (work.kind === "none") return unmarked(checksOf(id), work.reason);
  const reason = isAssignment(id)
    ? "is a work file. An assignment is handed in as a Python file."
    : `has no code for “${title}”.`;
  return unmarked(checksOf(id), `${work.fileName} ${reason}`);
}

async function rowFor(ask: Ask, batch: Batch, student: Student): Promise<Row> {
  const { work, progress, notes } = student;
  const row = { ...student, marks: await markOwn(ask, batch.subject, student), standings: null };
  if (progress === undefined) return row;

  const saved = readWorkFile(new TextEncoder().encode(progress.text));
  if (!saved.ok) {
    const problem = `${progress.fileName} could not be read. ${saved.refusal}`;
    if (work !== progress) return { ...row, notes: [...notes, problem] };
    return { ...row, marks: unmarked(checksOf(batch.subject.id), problem) };
  }
  const standings: Standing[][] = [];
  for (const { goals } of batch.tracks) {
    standings.push(await standingsIn(saved.value, goals, (cells) => passes(ask, cells)));
  }
  const best = work === progress && (await markSaved(ask, batch, progress.fileName, saved.value));
  return { ...row, ...best, standings };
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
