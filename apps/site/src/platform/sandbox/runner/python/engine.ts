import { describeMistake, type Mistake } from "@halve/judge";
import {
  type Interpreter,
  loadStrategy,
  PythonError,
  type PythonOptions,
  pythonRuntime,
  runPython,
} from "@halve/judge/python";
import type { Display } from "../display.ts";
import type { Engine, LoadedStrategy } from "../engine.ts";

function printingTo(display: Display): PythonOptions {
  return { print: (text) => display.emit({ kind: "text", text }) };
}

function inWholeSentences(mistake: Mistake): Mistake {
  const message = [describeMistake(mistake), mistake.advice].filter(Boolean).join("\n");
  return { line: mistake.line, message };
}

/** A Python cell stands alone: it sees nothing of the cells above it. */
export function pythonEngine(python: Interpreter): Engine {
  return {
    python,
    runCell({ cell }, display): Mistake | null {
      const mistake = runPython(python, cell.code, printingTo(display));
      return mistake && inWholeSentences(mistake);
    },
    runtime: (_, display) => ({
      ...pythonRuntime(python, printingTo(display)),
      earlierErrors: () => [],
    }),
    loadStrategy({ cell, functionName }, seed): LoadedStrategy {
      const loaded = loadStrategy(python, cell.code, functionName, { seed });
      if ("message" in loaded) throw new PythonError(loaded);
      return { strategy: loaded.strategy, functionName: loaded.name };
    },
    mistakeIn: (thrown) =>
      inWholeSentences(
        thrown instanceof PythonError ? thrown : { line: null, message: (thrown as Error).message },
      ),
    isAlive: python.isAlive,
  };
}
