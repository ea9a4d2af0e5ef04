// For the build only.

import { join } from "node:path";
import { type Exercise, groups, type Practice } from "@halve/course";
import { allExercises } from "@halve/course/catalog";
import { installedPath } from "../../platform/sandbox/build/installed.ts";
import type { Group } from "./Rungs.tsx";

export type PracticeExercise = Exercise & { readonly id: string; readonly practice: Practice };

const course = installedPath("@halve/course");

export function everyExercise(): ReturnType<typeof allExercises> {
  return allExercises(join(course, "../exercises"));
}

/** The exercises that have a page, from the bottom of the ladder up. */
export async function ladder(): Promise<PracticeExercise[]> {
  const all = await everyExercise();
  return Object.keys(groups).flatMap((group) =>
    all.filter((each): each is PracticeExercise => each.practice?.group === group),
  );
}

/** Only what a list of them needs. */
export async function ladderInGroups(): Promise<Group[]> {
  const exercises = await ladder();
  return Object.entries(groups).map(([name, group]) => ({
    ...group,
    rungs: exercises
      .filter(({ practice }) => practice.group === name)
      .map(({ id, title }) => ({ id, title })),
  }));
}
