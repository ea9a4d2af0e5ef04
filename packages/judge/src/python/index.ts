// An entry of its own, since most users of the judge need no Python.

export {
  ConsoleProgram,
  END_OF_INPUT,
  type Session,
  type Sources,
} from "./console-program.ts";
export { type Interpreter, type Pyodide, startInterpreter } from "./interpreter.ts";
export { PythonError } from "./mistakes.ts";
export { loadStrategy, type PythonOptions, pythonRuntime, runPython } from "./runtime.ts";
export type { StandIn } from "./script.ts";
