import { availableParallelism } from "node:os";
import type { Code, MarkedStudent, Student } from "@halve/classroom";
import { type Check, type Marks, unmarked } from "@halve/classroom/marks";
import type { Language } from "@halve/judge/language";
import { type GuardLimits, runGuarded } from "@halve/node/guard";

const WORKER = new URL("./mark-batch.worker.ts", import.meta.url);
/** Each Python takes some hundreds of megabytes. */
const MOST_LANES = 8;
/** To start a Python takes longer than to mark this many. */
const FEWEST_FOR_A_PYTHON = 4;
/** Steps are counted, so only code that hangs within one step meets this. A slow machine must not. */
const PATIENCE: Partial<GuardLimits> = { seconds: 15 };
const PROGRESS_FILE =
  "This is a work file, made with “Save my work”. The site's /teach/mark/ page reads those.";
const TAMPERED = "It changed the language's built-ins, so it could not be marked.";

interface Job {
  /** The student's, in the class. */
  readonly place: number;
  readonly code: Code;
}

/** What one process marks, in order, for as long as it stays sound. */
export interface Batch {
  readonly id: string;
  readonly language: Language;
  readonly jobs: readonly Job[];
}

export interface Delivery {
  readonly place: number;
  readonly marks: Marks;
}

export interface MarkingOptions {
  readonly signal?: AbortSignal;
  readonly limits?: Partial<GuardLimits>;
  readonly onProgress?: (studentsDone: number) => void;
}

/** Python is reset for each student. JavaScript cannot be, so each file of it gets a process. */
function deal(id: string, students: readonly Student[], lanes: number): Batch[] {
  const jobsIn = (language: Language): Job[] =>
    students.flatMap(({ work }, place) =>
      work.kind === "code" && work.language === language ? { place, code: work } : [],
    );
  const python = jobsIn("python");
  const hands = Math.min(lanes, Math.ceil(python.length / FEWEST_FOR_A_PYTHON));
  return [
    ...Array.from({ length: hands }, (_, hand): Batch => {
      return { id, language: "python", jobs: python.filter((_, turn) => turn % hands === hand) };
    }),
    ...jobsIn("javascript").map((job): Batch => ({ id, language: "javascript", jobs: [job] })),
  ];
}

/** Marks are made beside the student's code, which in JavaScript can spoil the making. */
function areWhole(marks: Marks, checks: readonly Check[]): boolean {
  return checks.every(({ name }, index) => marks?.checks?.[index]?.name === name);
}

/** Every student with their marks, or null if aborted. */
export async function markClass(
  id: string,
  checks: readonly Check[],
  students: readonly Student[],
  { signal, limits = PATIENCE, onProgress }: MarkingOptions = {},
): Promise<MarkedStudent[] | null> {
  const marked = new Map<number, Marks>();
  const record = ({ place, marks }: Delivery): void => {
    marked.set(place, areWhole(marks, checks) ? marks : unmarked(checks, TAMPERED));
    onProgress?.(marked.size);
  };
  const fail = (place: number, reason: string): void =>
    record({ place, marks: unmarked(checks, reason) });
  for (const [place, { work }] of students.entries()) {
    if (work.kind !== "code") fail(place, work.kind === "none" ? work.reason : PROGRESS_FILE);
  }

  const finish = async (batch: Batch): Promise<void> => {
    const jobs = batch.jobs.filter(({ place }) => !marked.has(place));
    const [first] = jobs;
    if (first === undefined || signal?.aborted) return;
    const onPart = (part: unknown): void => record(part as Delivery);
    const outcome = await runGuarded(WORKER, { ...batch, jobs }, { signal, limits, onPart });
    // Work is blamed only if it had the process to itself. Otherwise it now gets a new one.
    if (outcome.kind !== "aborted" && !marked.has(first.place)) {
      fail(first.place, outcome.kind === "done" ? TAMPERED : outcome.message);
    }
    await finish(batch);
  };

  const lanes = Math.min(availableParallelism(), MOST_LANES);
  // Every lane draws from this one iterator, so each batch is marked once.
  const waiting = deal(id, students, lanes).values();
  const runLane = async (): Promise<void> => {
    for (const batch of waiting) await finish(batch);
  };
  await Promise.all(Array.from({ length: lanes }, runLane));
  if (signal?.aborted) return null;
  return students.map((student, place) => ({ ...student, marks: marked.get(place) as Marks }));
}
