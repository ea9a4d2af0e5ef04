import type { Strategy } from "@halve/core";
import { FileError, OTHER_FORMS } from "../files/file-error.ts";
import { loadFunction } from "../files/load-function.ts";
import { builtInStrategy, type StrategySource } from "./source.ts";

const NO_STRATEGY = `Its default export must be a function, as in: export default (low, high) => low;\n${OTHER_FORMS}`;

/** Loads a built-in or a script into this thread, with no guard against a file that hangs or exits. */
export async function loadStrategy(source: StrategySource): Promise<Strategy> {
  if (source.kind !== "file") return builtInStrategy(source);
  const strategy = await loadFunction<Strategy>(source.path, "strategy");
  if (strategy === null) throw new FileError(source.path, NO_STRATEGY);
  return strategy;
}
