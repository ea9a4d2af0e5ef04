// An entry of its own, since it reads files and so needs Node.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Language } from "@halve/judge/language";
import { type Exercise, listing, loadExercise } from "./exercise.ts";

/** Found by the package's name, since the site's build moves this module. */
const FOLDER = join(createRequire(import.meta.url).resolve("@halve/course"), "../exercises");

type Listings = Readonly<Record<"starter" | "solution", string>>;

export type CatalogExercise = Exercise & {
  readonly id: string;
  readonly code: Readonly<Record<Language, Listings>>;
};

export function exerciseIds(): string[] {
  const entries = readdirSync(FOLDER, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

/** An exercise, with the code in its folder. */
export async function readExercise(id: string): Promise<CatalogExercise> {
  const exercise = await loadExercise(id);
  const read = (file: string): string => {
    const owner = existsSync(join(FOLDER, id, file)) ? id : (exercise.solutionFrom ?? id);
    return listing(readFileSync(join(FOLDER, owner, file), "utf8"));
  };
  const code = {
    javascript: { starter: read("starter.js"), solution: read("solution.js") },
    python: { starter: read("starter.py"), solution: read("solution.py") },
  };
  return { ...exercise, id, code };
}

export async function allExercises(): Promise<CatalogExercise[]> {
  const exercises = await Promise.all(exerciseIds().map(readExercise));
  return exercises.sort((one, other) => one.order - other.order);
}
