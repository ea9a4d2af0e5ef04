import { isRight, record } from "@halve/core/check";
import { allExercises } from "@halve/course/catalog";
import type { Runtime } from "@halve/judge";
import { type Guard, pythonFor } from "@halve/node/guard";
import { isPython, readSource } from "@halve/node/loader";

/** A file that was given as a strategy, but is meant for an exercise. */
export interface WholeSearch {
  readonly exerciseId: string;
}

async function quietRuntime(path: string): Promise<Runtime> {
  if (isPython(path)) {
    const { pythonRuntime } = await import("@halve/judge/python");
    return pythonRuntime(await pythonFor(path));
  }
  const { javascriptRuntime, Scope } = await import("@halve/judge/javascript");
  return javascriptRuntime({ openScope: () => new Scope({ log: () => {} }) });
}

/** Finds an exercise whose example the file gets right, by looking. */
export async function asWholeSearch(path: string, guard: Guard): Promise<WholeSearch | null> {
  const [runtime, exercises] = await Promise.all([quietRuntime(path), allExercises()]);
  guard.enter(0);
  const program = runtime.load(readSource(path), "search");
  const solved = exercises.find((exercise) => {
    if (exercise.kind !== "search" || "message" in program) return false;
    const { ending, cost } = record(program, exercise.form.example);
    return cost > 0 && isRight(exercise.form.example, ending);
  });
  guard.leave();
  return solved ? { exerciseId: solved.id } : null;
}
