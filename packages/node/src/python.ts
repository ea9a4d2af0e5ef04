// Python is slow to import and to start, so none of it is imported until a job needs it.
import type { Interpreter } from "@halve/judge/python";
import type { Guard } from "./guard/serve.ts";

/** Python never gives memory back, and what one student took must not be held against the next. */
const MOST_GROWTH_BYTES = 200e6;

let warm: { readonly python: Interpreter; readonly mostBytes: number } | undefined;

export async function startPython(guard: Guard): Promise<Interpreter> {
  const pythonInNode = await import("@halve/judge/python-in-node");
  return guard.setUp(pythonInNode.startPython);
}

/** The interpreter that this thread keeps from one job to the next. */
export async function warmPython(guard: Guard): Promise<Interpreter> {
  warm ??= {
    python: await startPython(guard),
    mostBytes: process.memoryUsage.rss() + MOST_GROWTH_BYTES,
  };
  return warm.python;
}

export function isPythonReusable(): boolean {
  return warm?.python.isAlive() === true && process.memoryUsage.rss() <= warm.mostBytes;
}
