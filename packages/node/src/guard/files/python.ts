// Python is slow to import and to start, so none of it is imported until a file needs it.
import type { Strategy } from "@halve/core";
import type { Interpreter } from "@halve/judge/python";
import { describeRaised, FileError, OTHER_FORMS } from "./file-error.ts";

const interpreters = new Map<string, Interpreter>();

/** The interpreter that this thread keeps for a file. It can hold only one file's code. */
export async function pythonFor(path: string): Promise<Interpreter> {
  const { startPython } = await import("@halve/judge/python-in-node");
  const python = interpreters.get(path) ?? (await startPython());
  interpreters.set(path, python);
  return python;
}

/** The function called `strategy`, or else the only one. `seed` fixes Python's `random`. */
export async function loadPythonStrategy(
  path: string,
  source: string,
  seed: number,
): Promise<Strategy> {
  const python = await pythonFor(path);
  const { loadStrategy } = await import("@halve/judge/python");
  const loaded = loadStrategy(python, source, "strategy", { print: console.log, seed });
  if ("strategy" in loaded) return loaded.strategy;
  const lacksFunction = loaded.line === null && python.isAlive();
  throw new FileError(path, describeRaised(loaded) + (lacksFunction ? `\n${OTHER_FORMS}` : ""));
}
