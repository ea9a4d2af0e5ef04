import { pathToFileURL } from "node:url";
import { importAllBeside, readSource } from "../../loader/index.js";
import { FileError } from "./file-error.ts";

/** A function that a user's file need not export. It is found as an exercise's is. */
export async function findInSource<Found>(path: string, name: string): Promise<Found> {
  const { findFunction, importsOf, Scope } = await import("@halve/judge/javascript");
  const source = readSource(path);
  const modules = await importAllBeside(path, importsOf(source));
  const scope = new Scope({ log: console.log, modules });
  // Under this name, an error's line is found as in any other file.
  scope.run(pathToFileURL(path).pathname, source);
  const found = findFunction(scope.definitions(), name);
  if ("message" in found) throw new FileError(path, found.message);
  return found.callable as Found;
}
