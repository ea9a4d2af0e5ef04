// Test files that share a process share this interpreter, which takes seconds to start.
import { pythonRuntime } from "../python.ts";
import { startPython } from "../python-in-node.ts";

export const interpreter = await startPython();
export const python = pythonRuntime(interpreter);

/** What a learner who writes Python must never be told. */
export const JAVASCRIPT =
  /Math\.|undefined|\bnull\b|NaN|=>|>>|===|\.length|console|rng\.int|\bthrew\b/;
