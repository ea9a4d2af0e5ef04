import { markWork, type Tools } from "@halve/classroom/mark-work";
import { type Guard, serveGuarded } from "@halve/node/guard";
import type { Batch, Delivery } from "./mark-class.ts";

/** Python never gives memory back, and what one student took must not be held against the next. */
const MOST_GROWTH_BYTES = 200e6;

const ignore = (): void => {};

async function openPython(guard: Guard): Promise<Tools> {
  const { pythonRuntime } = await import("@halve/judge/python");
  const { startPython } = await import("@halve/judge/python-in-node");
  const python = await guard.setUp(startPython);
  return { python, runtime: pythonRuntime(python, { print: ignore }) };
}

async function openJavaScript(id: string): Promise<Tools> {
  const { javascriptRuntime, Scope, seedMathRandom } = await import("@halve/judge/javascript");
  seedMathRandom(id);
  return { runtime: javascriptRuntime({ openScope: () => new Scope({ log: ignore }) }) };
}

await serveGuarded<Batch, void>(async ({ id, language, jobs }, guard) => {
  guard.onOutput = ignore;
  const tools = await (language === "python" ? openPython(guard) : openJavaScript(id));
  const mostBytes = process.memoryUsage.rss() + MOST_GROWTH_BYTES;
  for (const { place, code } of jobs) {
    guard.enter(place);
    const marks = await markWork(id, code, { ...tools, onProgress: () => guard.enter(place) });
    guard.leave();
    guard.deliver({ place, marks } satisfies Delivery);
    if (tools.python?.isAlive() === false || process.memoryUsage.rss() > mostBytes) return;
  }
});
