import type { Range, Strategy } from "@halve/core";
import { isPython } from "../../loader/index.js";
import { describeThrown } from "../files/file-error.ts";
import { loadPythonStrategy, pythonFor } from "../files/python.ts";
import { readCode, readTextFile } from "../files/read-text.ts";
import { type Guard, serveGuarded } from "../run/serve.ts";
import { loadStrategy } from "./load.ts";
import type { StrategySource } from "./source.ts";

export interface StrategiesOrder<Input> {
  readonly sources: readonly StrategySource[];
  readonly input: Input;
}

export type StrategiesReply<Result> =
  | { readonly kind: "done"; readonly result: Result }
  | { readonly kind: "bad-file"; readonly path: string; readonly problem: string };

/** The work loads the strategies when it is ready, since it may want to watch them load. */
type Work<Input, Result> = (
  load: (seed?: number) => Promise<Strategy[]>,
  input: Input,
  guard: Guard,
) => Promise<Result>;

async function startLanguages(sources: readonly StrategySource[], guard: Guard): Promise<void> {
  for (const source of sources) {
    const needsPython =
      source.kind === "file" && isPython(source.path) && readTextFile(source.path).ok;
    if (needsPython) await guard.setUp(() => pythonFor(source.path));
  }
}

async function loadWatched(
  source: StrategySource,
  seed: number,
  enter: () => void,
  leave: () => void,
): Promise<Strategy> {
  // Core knows a built-in by its identity, so it must not be wrapped.
  if (source.kind !== "file") return loadStrategy(source);
  enter();
  const { path } = source;
  const code = readCode(path);
  const strategy = await (isPython(path)
    ? loadPythonStrategy(path, code, seed)
    : loadStrategy(source));
  leave();
  let frozen: Range | undefined;
  return (low, high, range, rng) => {
    // A file that changed the range would change the question that is being answered.
    if (range !== frozen) frozen = Object.freeze(range);
    enter();
    try {
      return strategy(low, high, range, rng);
    } finally {
      leave();
    }
  };
}

/** The script's side of `runStrategies`. A file's task is its index among the sources. */
export function serveStrategies<Input, Result>(work: Work<Input, Result>): Promise<void> {
  return serveGuarded<StrategiesOrder<Input>, StrategiesReply<Result>>(
    async ({ sources, input }, guard) => {
      await startLanguages(sources, guard);
      let suspect: StrategySource | undefined;
      const load = async (seed = 0): Promise<Strategy[]> => {
        const strategies: Strategy[] = [];
        for (const [index, source] of sources.entries()) {
          const enter = (): void => {
            suspect = source;
            guard.enter(index);
          };
          strategies.push(await loadWatched(source, seed, enter, guard.leave));
        }
        return strategies;
      };

      try {
        return { kind: "done", result: await work(load, input, guard) };
      } catch (thrown) {
        if (suspect?.kind !== "file") throw thrown;
        return {
          kind: "bad-file",
          path: suspect.path,
          problem: describeThrown(suspect.path, thrown),
        };
      }
    },
  );
}
