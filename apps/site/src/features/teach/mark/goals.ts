// Holds a student's work file against what there is to finish.
import { languages } from "@halve/judge/language";
import { cellNameIn } from "../../../platform/language/cell-names.ts";
import type { ExerciseCells } from "../../../platform/sandbox/protocol.ts";
import { checked, keyOf } from "../../../platform/store/keys.ts";
import type { Work } from "../../../platform/store/work-file.ts";
import { type Kept, type Status, statusFrom, statusOf, type Task } from "../../progress/task.ts";

/** An exercise of the ladder, or a chapter. */
export interface Goal {
  readonly title: string;
  readonly tasks: readonly Task[];
  /** How each of its exercises is marked, by the name of its cell. */
  readonly markings: Readonly<Record<string, Omit<ExerciseCells, "cell">>>;
}

export interface Track {
  readonly name: string;
  readonly goals: readonly Goal[];
}

/** "claimed" is for an exercise that the file calls passed, though its code does not pass. */
export type Standing = Status | "claimed";

export type Passes = (cells: ExerciseCells) => Promise<boolean>;

function keptIn(work: Work): Kept {
  return { read: (key) => checked(key, work[key.name]), storedNames: () => Object.keys(work) };
}

/** The code that last passed, and then the code in the cell, in each language. */
function attemptsAt(task: Task, { markings }: Goal, kept: Kept): ExerciseCells[] {
  const marking = task.kind === "exercise" && markings[task.cell];
  if (!marking) return [];
  const cells = (["passed", "cell"] as const).flatMap((kind) =>
    languages.flatMap((language) => {
      const name = cellNameIn(language, task.cell);
      const code = kept.read(keyOf(kind, task.page, name));
      return code === null ? [] : { name, code };
    }),
  );
  return cells
    .filter((cell, at) => cells.findIndex(({ code }) => code === cell.code) === at)
    .map((cell) => ({ ...marking, cell }));
}

/** All the code that was saved for one exercise, on whichever page. */
export function attemptsIn(work: Work, tracks: readonly Track[], id: string): ExerciseCells[] {
  return tracks
    .flatMap(({ goals }) => goals)
    .flatMap((goal) => goal.tasks.flatMap((task) => attemptsAt(task, goal, keptIn(work))))
    .filter(({ exercise }) => exercise === id);
}

async function standingOn(task: Task, goal: Goal, kept: Kept, passes: Passes): Promise<Standing> {
  const status = statusOf(task, kept);
  if (task.kind !== "exercise" || !goal.markings[task.cell]) return status;
  for (const attempt of attemptsAt(task, goal, kept)) {
    if (await passes(attempt)) return "finished";
  }
  return status === "finished" ? "claimed" : status;
}

/** No verdict in the file is believed. Its code is marked afresh. */
export async function standingsIn(
  work: Work,
  goals: readonly Goal[],
  passes: Passes,
): Promise<Standing[]> {
  const kept = keptIn(work);
  const standings: Standing[] = [];
  for (const goal of goals) {
    const parts: Standing[] = [];
    for (const task of goal.tasks) parts.push(await standingOn(task, goal, kept, passes));
    standings.push(parts.every((part) => part !== "claimed") ? statusFrom(parts) : "claimed");
  }
  return standings;
}
