import type { Strategy } from "@halve/core";
import type { Mistake } from "@halve/judge";
import { findFunction, javascriptRuntime, Scope, seedMathRandom } from "@halve/judge/javascript";
import type { Cells, WrittenStrategy } from "../../protocol.ts";
import { Display } from "../display.ts";
import type { CellRuntime, Engine, LoadedStrategy } from "../engine.ts";
import { mistakeIn, prepare } from "./cells.ts";
import { namesFor, showOn } from "./names.ts";

function runCell(cells: Cells, display: Display): Mistake | null {
  const { name, code } = cells.cell;
  const { scope, earlierErrors } = prepare(cells, display);
  try {
    const value = scope.run(name, code);
    if (value !== undefined) showOn(display, value);
    return null;
  } catch (thrown) {
    const { line, message } = mistakeIn(thrown, name);
    return { line, message: [message, ...earlierErrors].join("\n") };
  }
}

function runtime(cells: Cells, display: Display): CellRuntime {
  let errors: readonly string[] = [];
  const openScope = (): Scope => {
    const { scope, earlierErrors } = prepare(cells, display);
    errors = earlierErrors;
    return scope;
  };
  const onValue = (value: unknown): void => {
    if (value !== undefined) showOn(display, value);
  };
  return { ...javascriptRuntime({ openScope, onValue }), earlierErrors: () => errors };
}

function loadStrategy({ cell, functionName }: WrittenStrategy, seed: number): LoadedStrategy {
  seedMathRandom(cell.name, seed);
  const scope = new Scope(namesFor(new Display({ isOn: false })));
  scope.run(cell.name, cell.code);
  const definitions = scope.definitions();
  const found = findFunction(definitions, functionName);
  if ("message" in found) throw new Error(found.message);
  const strategy = found.callable as Strategy;
  const [name = null] = [...definitions.functions].find(([, each]) => each === strategy) ?? [];
  return { strategy, functionName: strategy === definitions.defaultExport ? null : name };
}

export const javascript: Engine = {
  runCell,
  runtime,
  loadStrategy,
  mistakeIn,
  isAlive: () => true,
};
