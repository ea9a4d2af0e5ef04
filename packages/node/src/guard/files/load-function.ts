import { importFile, isScript } from "../../loader/index.js";
import { describeThrown, FileError } from "./file-error.ts";
import { readTextFile } from "./read-text.ts";

/** The parser is slow to load, so it waits until there is reason to think of a mistake. */
async function refuseSyntaxMistake(path: string, source: string): Promise<void> {
  const { findSyntaxMistake } = await import("@halve/judge/javascript");
  const mistake = findSyntaxMistake(source);
  if (mistake) throw new FileError(path, `Line ${mistake.line} does not parse: ${mistake.message}`);
}

/** The function that a user's file exports by default, or null if it exports none. */
export async function loadFunction<Exported>(
  path: string,
  kind: "strategy" | "search",
): Promise<Exported | null> {
  const reading = readTextFile(path);
  if (!reading.ok) throw new FileError(path, reading.problem);
  if (!isScript(path)) throw new FileError(path, `A ${kind} file must end in .ts, .js or .mjs.`);
  // Stripping the types would drop a namespace without a word.
  if (/\bnamespace \w+\s*\{/.test(reading.text)) await refuseSyntaxMistake(path, reading.text);
  const exported = await importFile(path).catch(async (thrown: unknown) => {
    if (thrown instanceof SyntaxError) await refuseSyntaxMistake(path, reading.text);
    throw new FileError(path, describeThrown(path, thrown));
  });
  return typeof exported.default === "function" ? (exported.default as Exported) : null;
}
