import { statSync } from "node:fs";
import { fileSizeProblem } from "@halve/core/input";
import { isCodeFile, readSource } from "../../loader/index.js";
import { FileError } from "./file-error.ts";

export type TextReading =
  { readonly ok: true; readonly text: string } | { readonly ok: false; readonly problem: string };

const FOLDER = "This is a folder, not a file.";

/** A sentence for an error that came of opening or reading a file. */
export function explainReadError(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "ENOENT" || code === "ENOTDIR") return "There is no such file.";
  return code === "EISDIR" ? FOLDER : `It could not be read (${code}).`;
}

function reasonNotToOpen(path: string): string | null {
  const stats = statSync(path);
  if (stats.isDirectory()) return FOLDER;
  return stats.isFile() ? fileSizeProblem(stats.size) : "This is not an ordinary file.";
}

/** A user's file in UTF-8 or UTF-16, without its byte-order mark, or why it is not to be had. */
export function readTextFile(path: string): TextReading {
  try {
    const problem = reasonNotToOpen(path);
    return problem === null ? { ok: true, text: readSource(path) } : { ok: false, problem };
  } catch (error) {
    return { ok: false, problem: explainReadError(error) };
  }
}

/** The text of a file in one of the judge's languages. Any other file is a `FileError`. */
export function readCode(path: string): string {
  const reading = readTextFile(path);
  if (!reading.ok) throw new FileError(path, reading.problem);
  if (!isCodeFile(path)) throw new FileError(path, "The file must end in .ts, .js, .mjs or .py.");
  return reading.text;
}
