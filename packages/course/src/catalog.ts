// An entry of its own, since it reads files and so needs Node.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { type Language, nameIn } from "@halve/judge/language";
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

function readListing(id: string, file: string): string | null {
  const path = join(FOLDER, id, file);
  return existsSync(path) ? listing(readFileSync(path, "utf8")) : null;
}

const emptyBodies: Readonly<Record<Language, string>> = {
  javascript: "  // Your code goes here.\n}",
  python: "    pass  # Your code goes here.",
};

/** Where a folder has no starter, it is the first line of the solution's function and no more. */
function readListings(id: string, exercise: Exercise, language: Language): Listings {
  const ending = language === "python" ? "py" : "js";
  const file = `solution.${ending}`;
  const solution = readListing(id, file) ?? readListing(exercise.solutionFrom ?? id, file);
  if (solution === null) throw new Error(`The exercise ${id} has no ${file}.`);
  const name = nameIn(language, exercise.functionName);
  const signature = solution.match(new RegExp(`^(def|function) ${name}\\(.*`, "m"))?.[0];
  const starter = readListing(id, `starter.${ending}`) ?? `${signature}\n${emptyBodies[language]}`;
  return { starter, solution };
}

/** An exercise, with the code in its folder. */
export async function readExercise(id: string): Promise<CatalogExercise> {
  const exercise = await loadExercise(id);
  const javascript = readListings(id, exercise, "javascript");
  return { ...exercise, id, code: { javascript, python: readListings(id, exercise, "python") } };
}

export async function allExercises(): Promise<CatalogExercise[]> {
  const exercises = await Promise.all(exerciseIds().map(readExercise));
  return exercises.sort((one, other) => one.order - other.order);
}
