import type { GuesserReport, Range } from "@halve/core";
import { guesserFailure } from "@halve/core/check";
import { accepted, type Result, refused } from "@halve/core/result";
import { nameIn } from "./language.ts";
import type { Replay } from "./replay/replay.ts";
import { brokenReport, type Report, replaySayingList, reportSayingList } from "./report.ts";
import { describeMistake, type Mistake, type Runtime } from "./runtime.ts";
import { markSearchTask, replaySearchTask } from "./search.ts";
import {
  judgeStrategy,
  markStrategyTask,
  type PlayOptions,
  replayStrategyTask,
} from "./strategy.ts";
import type { Submission, Task } from "./task.ts";

function withSuspect(report: Report, suspect: Mistake | null): Report {
  if (suspect === null || report.verdict === "right") return report;
  const { failure, warnings } = report;
  const cause = describeMistake(suspect);
  if (failure === null) return { ...report, warnings: [cause, ...warnings] };
  return { ...report, failure: { ...failure, cause, line: failure.line ?? suspect.line } };
}

function markSource(task: Task, runtime: Runtime, { source, onInput }: Submission): Report {
  const name = nameIn(runtime.language, task.functionName);
  const load = (): ReturnType<Runtime["load"]> => runtime.load(source, name);
  const loaded = load();
  if (!loaded.ok) return brokenReport(loaded.refusal);
  const program = loaded.value;
  const report =
    task.kind === "search"
      ? markSearchTask(task, program, load, onInput)
      : markStrategyTask(task, program, onInput);
  // A learner's own call of an endless function stops the load, and is best shown by the replay.
  const showsWhy = typeof report.replay?.repeatsAt === "number";
  if (program.unfinished && !showsWhy) return brokenReport(program.unfinished);
  if (program.otherName === null || report.verdict !== "wrong") return report;
  const note = `There is no function called ${name}, so ${program.otherName} was marked in its place.`;
  return { ...report, warnings: [...report.warnings, note] };
}

/** Marks a learner's code, in any language, on the site or at the terminal. */
export function mark(task: Task, runtime: Runtime, submission: Submission): Report {
  const marked = markSource(task, runtime, submission);
  const report = withSuspect(marked, runtime.suspect(submission.source));
  return runtime.language === "python" ? reportSayingList(report) : report;
}

/** Runs a learner's code on an input that they typed: a text for each field of a replay. */
export function replayTyped(
  task: Task,
  runtime: Runtime,
  source: string,
  texts: readonly string[],
): Result<Replay> {
  const program = runtime.load(source, nameIn(runtime.language, task.functionName));
  if (!program.ok) return refused(describeMistake(program.refusal));
  const typed =
    task.kind === "search"
      ? replaySearchTask(task, program.value, texts)
      : replayStrategyTask(task, program.value, texts);
  if (!typed.ok || runtime.language !== "python") return typed;
  return accepted(replaySayingList(typed.value));
}

/** Judges a strategy on any range. Code that does not load is refused, and has no verdict. */
export function checkStrategySource(
  runtime: Runtime,
  source: string,
  range: Range,
  options: PlayOptions,
): Result<GuesserReport, Mistake> {
  const program = runtime.load(source, "strategy");
  if (!program.ok) return program;
  if (program.value.unfinished) return refused(program.value.unfinished);
  const report = judgeStrategy(program.value, range, options);
  const suspect = runtime.suspect(source);
  if (suspect === null || report.verdict === "within-par") return accepted(report);
  const { failure, notes } = report;
  const cause = describeMistake(suspect);
  if (failure === null) return accepted({ ...report, notes: [...notes, cause] });
  const explained = guesserFailure({ ...failure, cause }, failure.secret, failure.guesses);
  return accepted({ ...report, failure: { ...failure, ...explained } });
}
