// For the build only.
import { createRequire } from "node:module";
import { join } from "node:path";
import { type Exercise, groups, type Practice } from "@halve/course";
import { allExercises } from "@halve/course/catalog";
import type { Group } from "./Rungs.tsx";

export type Rung = Exercise & { readonly id: string; readonly practice: Practice };

// The build bundles the catalog and moves it, so the course is found from the site's own folder.
const course = createRequire(join(process.cwd(), "package.json")).resolve("@halve/course");

export function everyExercise(): ReturnType<typeof allExercises> {
  return allExercises(join(course, "../exercises"));
}

/** The exercises that have a page, from the bottom of the ladder up. */
export async function ladder(): Promise<Rung[]> {
  const all = await everyExercise();
  return Object.keys(groups).flatMap((group) =>
    all.filter((each): each is Rung => each.practice?.group === group),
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
