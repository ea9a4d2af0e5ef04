import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { IllegalGuessError } from "@halve/core";
import type { Mistake } from "@halve/judge";
import { isPython } from "../../loader/index.js";

/** Node's own messages go on to name folders, some of them Halve's. */
const MISSING_IMPORT =
  /^(?:Cannot find (?:module|package)|Directory import|Package subpath) '(.+?)'(?= |$)/m;

/** For a file that holds no strategy. */
export const OTHER_FORMS =
  "To check a search on an array, use: halve check --exercise ID FILE\n" +
  "To check a program that plays a whole game, use: halve check -- COMMAND";

/** A user's file cannot be used. The message names the file and the cause. */
export class FileError extends Error {
  override readonly name = "FileError";
  readonly path: string;
  readonly problem: string;

  constructor(path: string, problem: string) {
    super(`${path}: ${problem}`);
    this.path = path;
    this.problem = problem;
  }
}

/** A stack names an ES module by its URL, and any other file by its path. */
function lineIn(path: string, error: Error): string | undefined {
  const names = [`/${basename(pathToFileURL(path).pathname)}`, sep + basename(path)];
  const places = names.flatMap((name) => String(error.stack).split(name).slice(1));
  return places.map((place) => /^:(\d+)/.exec(place)?.[1]).find(Boolean);
}

function missingImport(path: string, error: Error): string | undefined {
  const [, name] = MISSING_IMPORT.exec(error.message) ?? [];
  return name && isAbsolute(name) ? relative(dirname(realpathSync(path)), name) : name;
}

/** An error of Python's, which comes with its line. */
export function describeRaised({ line, message, advice }: Partial<Mistake>): string {
  return [line ? `Line ${line}: ${message}` : message, advice].filter(Boolean).join("\n");
}

/** A sentence for anything that was thrown while a user's file was loading or running. */
export function describeThrown(path: string, thrown: unknown): string {
  if (thrown instanceof FileError) return thrown.problem;
  if (thrown instanceof IllegalGuessError) return thrown.message;
  if (!(thrown instanceof Error)) return `It threw ${inspect(thrown)}`;
  if (isPython(path)) return describeRaised(thrown);
  const missing = missingImport(path, thrown);
  if (missing !== undefined) return `It imports "${missing}", which cannot be found.`;
  const line = lineIn(path, thrown);
  return `It threw an error${line === undefined ? "" : ` on line ${line}`}. ${thrown}`;
}
