// Which of a student's Python files import which.
import { originalStemOf } from "./names.ts";
import type { Code } from "./student.ts";

const IMPORT = /^[ \t]*(?:from +(\w+) +import\b|import +([\w, ]+))/gm;

export function moduleOf({ fileName }: Code): string {
  return originalStemOf(fileName.split("/").at(-1) ?? "");
}

export function importsOf(code: Code): string[] {
  return [...code.source.matchAll(IMPORT)]
    .flatMap(([, one, several = ""]) => one ?? several.split(","))
    .map((clause) => clause.trim().replace(/ .*/, ""))
    .filter((name) => name !== moduleOf(code));
}

/** Those that it imports, and that they import in turn. Of two for one module, the first is taken. */
export function neighboursOf(main: Code, others: readonly Code[]): Code[] {
  const byModule = new Map([...others].reverse().map((code) => [moduleOf(code), code]));
  byModule.delete(moduleOf(main));
  const found = new Set([main]);
  for (const code of found) {
    for (const name of importsOf(code)) found.add(byModule.get(name) ?? main);
  }
  return [...found].slice(1);
}
