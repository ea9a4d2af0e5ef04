// Holds a student's progress file against what there is to finish.
import { languages } from "@halve/judge/language";
import { cellNameIn } from "../../language/cell-names.ts";
import { type Kept, type Status, statusFrom, statusOf, type Task } from "../../progress/task.ts";
import type { CellCode, ExerciseCells } from "../../sandbox/protocol.ts";
import { checked, keyOf } from "../../store/keys.ts";
import type { Work } from "../../work/file.ts";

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

function savedCode(kept: Kept, kind: "passed" | "cell", page: string, cell: string): CellCode[] {
  return languages.flatMap((language) => {
    const name = cellNameIn(language, cell);
    const code = kept.read(keyOf(kind, page, name));
    return code === null ? [] : { name, code };
  });
}

async function standingOn(task: Task, goal: Goal, kept: Kept, passes: Passes): Promise<Standing> {
  const status = statusOf(task, kept);
  const marking = task.kind === "exercise" && goal.markings[task.cell];
  if (!marking) return status;
  const passed = savedCode(kept, "passed", task.page, task.cell);
  const edited = savedCode(kept, "cell", task.page, task.cell).filter(
    (cell) => !passed.some(({ code }) => code === cell.code),
  );
  for (const cell of [...passed, ...edited]) {
    if (await passes({ ...marking, cell })) return "finished";
  }
  return status === "finished" ? "claimed" : status;
}

/** No verdict in the file is believed. Its code is marked afresh. */
export async function standingsIn(
  work: Work,
  goals: readonly Goal[],
  passes: Passes,
): Promise<Standing[]> {
  const kept: Kept = {
    read: (key) => checked(key, work[key.name]),
    storedNames: () => Object.keys(work),
  };
  const standings: Standing[] = [];
  for (const goal of goals) {
    const parts: Standing[] = [];
    for (const task of goal.tasks) parts.push(await standingOn(task, goal, kept, passes));
    standings.push(parts.every((part) => part !== "claimed") ? statusFrom(parts) : "claimed");
  }
  return standings;
}
