import { execFile } from "node:child_process";
import { resolve } from "node:path";

const HALVE = resolve(import.meta.dirname, "../../../cli/bin/halve.js");

/** What the command prints. It fails only if that is nothing, since a failed check exits with 1. */
export function halve(...words: string[]) {
  return new Promise<string>((accept, reject) => {
    execFile(process.execPath, [HALVE, ...words], (error, printed) =>
      error && printed === "" ? reject(error) : accept(printed),
    );
  });
}
