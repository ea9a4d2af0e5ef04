// The site's sandbox has no modules to import, and brings Pyodide in by another way.
/// <reference path="./raw.d.ts" />
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { type Interpreter, startInterpreter } from "./interpreter.ts";

/** Starts Python from the installed package. This is no sandbox. */
export function startPython(): Promise<Interpreter> {
  return startInterpreter({ loadPyodide, createPyodideModule });
}
