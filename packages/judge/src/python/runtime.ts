import type { Strategy } from "@halve/core";
import type { Observer } from "@halve/core/check";
import { accepted, type Result, refused } from "@halve/core/result";
import { loadWithin, nameLike, onlyName } from "../loading.ts";
import type { Mistake, Program, Runtime } from "../runtime.ts";
import { WatchedRow } from "./bridge.ts";
import type { Interpreter } from "./interpreter.ts";
import { explain, explainLoading } from "./mistakes.ts";
import { Script, SILENT, type Signature } from "./script.ts";

export interface PythonOptions {
  /** Hears each line that the code prints as it loads. */
  print?(line: string): void;
  /** Fixes the state of `random`. */
  readonly seed?: number;
}

/** Python takes a twentieth of JavaScript's steps in the same time. */
const LOADING_ALLOWANCE = 1_000_000;

const BISECT =
  "It calls bisect. In real work that is just the right thing to do. " +
  "This exercise is to write what bisect does, so halve with a loop of your own.";

function printingTo(print: PythonOptions["print"], turn: Observer["turn"] = () => {}): Observer {
  return { ...SILENT, turn, print: (text) => print?.(text()) };
}

interface NamedSignature extends Signature {
  readonly name: string;
}

function findFunction(script: Script, wanted: string): Result<NamedSignature, Mistake> {
  let functions: ReadonlyMap<string, Signature>;
  try {
    functions = script.functions();
  } catch (thrown) {
    return refused(explain(thrown));
  }
  const own = [...functions].filter(([, { isOwn }]) => isOwn).map(([name]) => name);
  const alike = nameLike([...functions.keys()], wanted);
  const name = alike === undefined ? onlyName(own, wanted) : accepted(alike);
  return name.ok
    ? accepted({ name: name.value, ...(functions.get(name.value) as Signature) })
    : name;
}

/** Python refuses spare arguments. A third with a default, as in `share=0.5`, is left to it. */
function strategyArguments({ needs, takes }: Signature): number {
  return takes >= 4 ? 4 : Math.max(2, needs);
}

/** CPython as one of the judge's languages. */
export function pythonRuntime(
  python: Interpreter,
  { print, seed = 0 }: PythonOptions = {},
): Runtime {
  const load = (source: string, functionName: string): Result<Program, Mistake> => {
    const script = new Script(python, source, seed);
    const run = (printer?: PythonOptions["print"]): ReturnType<typeof loadWithin> =>
      loadWithin(LOADING_ALLOWANCE, (turn) => script.load(printingTo(printer, turn), true));
    const loaded = run(print);
    if (!loaded.ok) return refused(explainLoading(loaded.refusal, source));
    const found = findFunction(script, functionName);
    if (!found.ok) return refused(loaded.value ?? found.refusal);
    // A demo may check the learner's answer against the library's.
    script.bisect = null;
    return accepted({
      language: "python",
      reportsTurns: true,
      otherName: nameLike([found.value.name], functionName) ? null : found.value.name,
      unfinished: loaded.value,
      strategyArguments: strategyArguments(found.value),
      explain,
      borrowed: () => script.bisect && { ...script.bisect, message: BISECT },
      watchArray: (row, watcher) => new WatchedRow(row, watcher),
      call(values, observer): unknown {
        if (!script.isLoaded) run();
        return script.call(found.value.name, values, observer);
      },
    });
  };
  return { language: "python", load, suspect: () => null };
}

/** Runs a whole program at full speed. Only its host can stop it. */
export function runPython(
  python: Interpreter,
  source: string,
  { print, seed = 0 }: PythonOptions = {},
): Mistake | null {
  try {
    new Script(python, source, seed).run(printingTo(print));
    return null;
  } catch (thrown) {
    return explainLoading(thrown, source);
  }
}

export interface PythonStrategy {
  /** Throws a `PythonError` if the code raises one. */
  readonly strategy: Strategy;
  readonly name: string;
}

/** A strategy at full speed, which lasts until the interpreter is given other code. */
export function loadStrategy(
  python: Interpreter,
  source: string,
  functionName: string,
  { print, seed = 0 }: PythonOptions = {},
): Result<PythonStrategy, Mistake> {
  const script = new Script(python, source, seed);
  const observer = printingTo(print);
  try {
    script.load(observer, false);
  } catch (thrown) {
    return refused(explainLoading(thrown, source));
  }
  const found = findFunction(script, functionName);
  if (!found.ok) return found;
  const count = strategyArguments(found.value);
  const strategy: Strategy = (low, high, range, rng) => {
    const int = (lowest: number, highest: number): number => rng.int(lowest, highest);
    return script.call(
      found.value.name,
      [low, high, range, { int }].slice(0, count),
      observer,
    ) as number;
  };
  return accepted({ strategy, name: found.value.name });
}
