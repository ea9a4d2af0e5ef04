// Strategies for `compare` and the benchmark, which load them at full speed and count no steps.
import { pathToFileURL } from "node:url";
import { optimalFor, type Range, type Strategy, type Weights } from "@halve/core";
import { catalogEntry } from "@halve/core/strategies";
import type { Answer } from "@halve/judge/jobs";
import { describeThrown, explainMistake, FileError, readCode } from "./files.ts";
import type { Guard } from "./guard/serve.ts";
import { importAllBeside, importFile, isPython } from "./loader/index.ts";
import { startPython } from "./python.ts";

export type BuiltInSource =
  | { readonly kind: "catalog"; readonly id: string }
  | { readonly kind: "optimal"; readonly weights: Weights };

/** Where a strategy comes from. A function cannot be sent to another thread, but this can. */
export type StrategySource = BuiltInSource | { readonly kind: "file"; readonly path: string };

/** Text with a dot or a slash names a file. Anything else is taken for a catalog id. */
export function sourceFor(text: string): StrategySource {
  return /[./\\]/.test(text)
    ? { kind: "file", path: text }
    : { kind: "catalog", id: text.trim().toLowerCase() };
}

export function builtInStrategy(source: BuiltInSource): Strategy {
  return source.kind === "optimal" ? optimalFor(source.weights) : catalogEntry(source.id).strategy;
}

/** For a file that holds no strategy. */
export const OTHER_FORMS =
  "To check a search on an array, use: halve check --exercise ID FILE\n" +
  "To check a program that plays a whole game, use: halve check -- COMMAND";

/** The parser is slow to load, so it waits until there is reason to think of a mistake. */
async function refuseSyntaxMistake(path: string, source: string): Promise<void> {
  const { findSyntaxMistake } = await import("@halve/judge/javascript");
  const mistake = findSyntaxMistake(source);
  if (mistake) throw new FileError(path, `Line ${mistake.line} does not parse: ${mistake.message}`);
}

/** A function that the file does not export by default is found as an exercise's is. */
async function findInSource(path: string, source: string, name: string): Promise<unknown> {
  const { findFunction, importsOf, Scope } = await import("@halve/judge/javascript");
  const modules = await importAllBeside(path, importsOf(source));
  const scope = new Scope({ log: () => {}, modules });
  // Under this name, an error's line is found as in any other file.
  scope.run(pathToFileURL(path).pathname, source);
  const found = findFunction(scope.definitions(), name);
  if (!found.ok) throw new FileError(path, `${found.refusal.message}\n${OTHER_FORMS}`);
  return found.value.callable;
}

/** Loads a JavaScript or TypeScript file into this thread, with no guard. */
export async function loadFunction<Loaded>(path: string, name: string): Promise<Loaded> {
  const source = readCode(path);
  // Stripping the types would drop a namespace without a word.
  if (/\bnamespace \w+\s*\{/.test(source)) await refuseSyntaxMistake(path, source);
  const { default: exported } = await importFile(path).catch(async (thrown: unknown) => {
    if (thrown instanceof SyntaxError) await refuseSyntaxMistake(path, source);
    throw new FileError(path, describeThrown(path, thrown));
  });
  return (typeof exported === "function" ? exported : findInSource(path, source, name)) as Loaded;
}

type Load = (seed: number) => Promise<Strategy>;

/** Starts the file's language. An interpreter holds one file's code, so each file gets its own. */
async function loaderFor(path: string, guard: Guard): Promise<Load> {
  if (!isPython(path)) return () => loadFunction(path, "strategy");
  const python = await startPython(guard);
  const judge = await import("@halve/judge/python");
  return async (seed) => {
    const options = { print: console.log, seed };
    const loaded = judge.loadStrategy(python, readCode(path), "strategy", options);
    if (loaded.ok) return loaded.value;
    const lacksFunction = loaded.refusal.line === null && python.isAlive();
    const otherForms = lacksFunction ? `\n${OTHER_FORMS}` : "";
    throw new FileError(path, explainMistake(loaded.refusal) + otherForms);
  };
}

/**
 * A job's side of working on strategies: each call of a file's is timed, and what it throws is put
 * into words. `work` loads them when it is ready, since it may want to watch them load.
 */
export async function withStrategies<Value>(
  sources: readonly StrategySource[],
  guard: Guard,
  work: (load: (seed: number) => Promise<Strategy[]>) => Promise<Value>,
): Promise<Value> {
  let suspect: string | undefined;
  const enter = (path: string): void => {
    if (path === suspect) guard.beat();
    else guard.announce({ subject: path });
    suspect = path;
  };

  const loadWatched = async (path: string, load: Load, seed: number): Promise<Strategy> => {
    enter(path);
    const strategy = await load(seed);
    guard.leave();
    let frozen: Range | undefined;
    return (low, high, range, rng) => {
      // A file that changed the range would change the question that is being answered.
      if (range !== frozen) frozen = Object.freeze(range);
      enter(path);
      try {
        return strategy(low, high, range, rng);
      } finally {
        guard.leave();
      }
    };
  };

  const loads: Load[] = [];
  for (const source of sources) {
    // Core knows a built-in by its identity, so it must not be wrapped.
    if (source.kind !== "file") loads.push(async () => builtInStrategy(source));
    else loads.push(loadWatched.bind(null, source.path, await loaderFor(source.path, guard)));
  }
  try {
    return await work(async (seed) => {
      const strategies: Strategy[] = [];
      for (const load of loads) strategies.push(await load(seed));
      return strategies;
    });
  } catch (thrown) {
    throw suspect === undefined ? thrown : new Error(describeThrown(suspect, thrown));
  }
}

/** The result of such a job, or null if it was stopped. A file that failed is a `FileError`. */
export function resultOf<Value>(answer: Answer<Value>): Value | null {
  if (answer.kind === "done") return answer.result;
  if (answer.kind === "stopped") return null;
  const { activity, message } = answer;
  throw activity ? new FileError(activity.subject, message) : new Error(message);
}
