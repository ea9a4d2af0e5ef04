import { createRequire, isBuiltin } from "node:module";
import { pathToFileURL } from "node:url";
import { isRelative, withEnding } from "./source.js";

export { isCodeFile, isPython, isScript, readSource } from "./source.js";

/** The `execArgv` that lets a worker thread or a child process start from a `.ts` file. */
export const loaderArguments = ["--import", new URL("./register.js", import.meta.url).href];

/**
 * Imports a module by its path, which may be relative to the working folder.
 * @param {string} path
 * @returns {Promise<Record<string, unknown>>}
 */
export function importFile(path) {
  return import(pathToFileURL(path).href);
}

/**
 * Imports what `specifier` would mean in the file at `path`, without running that file.
 * @param {string} path
 * @param {string} specifier
 * @returns {Promise<Record<string, unknown>>}
 */
async function importBeside(path, specifier) {
  const file = pathToFileURL(path).href;
  if (isRelative(specifier)) return import(new URL(withEnding(specifier, file), file).href);
  if (isBuiltin(specifier) || specifier.startsWith("@halve/")) return import(specifier);
  return importFile(createRequire(file).resolve(specifier));
}

/**
 * The modules that the file at `path` imports, by their specifiers.
 * @param {string} path
 * @param {readonly string[]} specifiers
 * @returns {Promise<Record<string, object>>}
 */
export async function importAllBeside(path, specifiers) {
  /** @type {Record<string, object>} */
  const modules = {};
  for (const specifier of specifiers) modules[specifier] = await importBeside(path, specifier);
  return modules;
}
