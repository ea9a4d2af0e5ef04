// An entry of its own, since most users of the judge need no Python.

export {
  ConsoleProgram,
  END_OF_INPUT,
  type Session,
  type Sources,
} from "./python/console-program.ts";
export { type Interpreter, type Pyodide, startInterpreter } from "./python/interpreter.ts";
export { PythonError } from "./python/mistakes.ts";
export { loadStrategy, type PythonOptions, pythonRuntime, runPython } from "./python/runtime.ts";
export type { StandIn } from "./python/script.ts";
