// An entry of its own: marks one student's work, on the site or at the terminal.

import { loadExercise } from "@halve/course";
import { describeMistake, describeReport, mark, type Report, type Runtime } from "@halve/judge";
import {
  ConsoleProgram,
  type Interpreter,
  PythonError,
  type Session,
  type Sources,
} from "@halve/judge/python";
import type { Finding, Findings, Marker } from "./assignments/finding.ts";
import { markGuesser } from "./assignments/guesser/mark.ts";
import { RANGE_VARIABLES } from "./assignments/guesser/play.ts";
import { markLetters } from "./assignments/letters/mark.ts";
import { markPoints } from "./assignments/points/mark.ts";
import { pastFailedPrints } from "./assignments/second-chance.ts";
import { markTrials } from "./assignments/trials/mark.ts";
import {
  type AssignmentId,
  assignments,
  checksOf,
  exerciseChecks,
  isAssignment,
} from "./marks/assignments.ts";
import { type Check, type CheckResult, type Marks, unmarked } from "./marks/marks.ts";

export interface Tools {
  /** For the language of the work. */
  readonly runtime: Runtime;
  /** Assignments are in Python, and need this. */
  readonly python?: Interpreter | undefined;
  /** A sign of life. */
  onProgress?(): void;
}

const markers: { readonly [Id in AssignmentId]: Marker<Id> } = {
  letters: markLetters,
  points: markPoints,
  trials: markTrials,
  guesser: markGuesser,
};

const NO_PASS =
  "It passed no check. One slip may stop it early, or it may be for another assignment.";

function resultOf({ name }: Check, finding: Finding | null): CheckResult {
  return {
    name,
    passed: finding === null,
    message: finding?.message ?? "",
    transcript: finding?.transcript ?? null,
  };
}

/** A program that cannot get as far as reading a line has done nothing that could be marked. */
function reasonNotToMark(program: ConsoleProgram, id: AssignmentId): string | null {
  const start = (seed: number): Session["ending"] =>
    program.play({ seed, turns: 100_000 }, () => null).ending;
  // One state of `random` may be unlucky for it.
  const ending = [0, 1].map(start).find(({ kind }) => kind === "left") ?? start(2);
  // The three functions of Points earn their marks with no game around them.
  if (ending.kind === "left" || (id === "points" && program.functionLike("check_guess")))
    return null;
  if (ending.kind === "raised") return describeMistake(ending.mistake);
  return ending.kind === "stopped"
    ? "It loops or prints without end, before it reads any input."
    : "It ends without reading any input. Is its main function never called?";
}

function markAssignment(
  id: AssignmentId,
  sources: Sources,
  { python, onProgress = () => {} }: Tools,
): Marks {
  if (!python) return unmarked(checksOf(id), "This assignment is marked only in Python.");
  const program = ConsoleProgram.open(python, sources, RANGE_VARIABLES, onProgress);
  if ("message" in program) return unmarked(checksOf(id), describeMistake(program));
  try {
    const reason = reasonNotToMark(program, id);
    if (reason !== null) return unmarked(checksOf(id), reason);
    const marker: (program: ConsoleProgram) => { findings: Findings; flag: string | null } =
      markers[id];
    const { findings, flag } = marker(program);
    const byKey = pastFailedPrints(program, findings, (mended) => marker(mended).findings);
    const checks = Object.entries(assignments[id].checks).map(([key, check]) =>
      resultOf(check, byKey[key] ?? null),
    );
    return { checks, reason: null, flag: checks.some(({ passed }) => passed) ? flag : NO_PASS };
  } catch (thrown) {
    // It crashed Python, or broke the code that plays it.
    if (!(thrown instanceof PythonError)) throw thrown;
    return unmarked(checksOf(id), thrown.message);
  }
}

function marksOf(report: Report): Marks {
  const { runs, answers, halves } = exerciseChecks;
  if (report.failure?.input === "")
    return unmarked(Object.values(exerciseChecks), report.failure.message);
  const message = describeReport(report)
    .map(({ text }) => text)
    .join(" ");
  const finding = { message, transcript: null };
  const isWrong = report.verdict === "wrong";
  const unjudged = { message: "This is judged once the answers are right.", transcript: null };
  const checks = [
    resultOf(runs, null),
    resultOf(answers, isWrong ? finding : null),
    resultOf(halves, report.verdict === "right" ? null : isWrong ? unjudged : finding),
  ];
  return { checks, reason: null, flag: null };
}

/** `id` is an assignment's or an exercise's. */
export async function markWork(id: string, sources: Sources, tools: Tools): Promise<Marks> {
  if (isAssignment(id)) return markAssignment(id, sources, tools);
  const { source } = sources;
  const onInput = (): void => tools.onProgress?.();
  return marksOf(mark(await loadExercise(id), tools.runtime, { source, onInput }));
}
