import { loadExercise } from "@halve/course";
import { brokenReport, type Mistake, mark, type Report, type Runtime } from "@halve/judge";
import { describeThrown, type Guard, pythonFor, serveGuarded } from "@halve/node/guard";
import { importAllBeside, isPython } from "@halve/node/loader";
import type { MarkOrder } from "./mark-file.ts";
import { writeNote } from "./note.ts";

async function openPython({ path }: MarkOrder, guard: Guard): Promise<Runtime> {
  const { pythonRuntime } = await import("@halve/judge/python");
  return pythonRuntime(await guard.setUp(() => pythonFor(path)), { print: console.log });
}

async function openJavaScript(order: MarkOrder, guard: Guard): Promise<Runtime | Mistake> {
  const { importsOf, javascriptRuntime, Scope, seedMathRandom } = await import(
    "@halve/judge/javascript"
  );
  guard.enter(0);
  try {
    const modules = await importAllBeside(order.path, importsOf(order.source));
    seedMathRandom(order.id);
    return javascriptRuntime({ openScope: () => new Scope({ log: console.log, modules }) });
  } catch (thrown) {
    return { line: null, message: describeThrown(order.path, thrown) };
  }
}

await serveGuarded<MarkOrder, Report>(async (order, guard) => {
  const exercise = await loadExercise(order.id);
  const runtime = await (isPython(order.path) ? openPython : openJavaScript)(order, guard);
  if ("message" in runtime) return brokenReport(runtime);
  guard.enter(0);
  return mark(exercise, runtime, {
    source: order.source,
    onInput(describe): void {
      // From here on the replay shows what is printed, and a second load must not repeat itself.
      guard.onOutput = (): void => {};
      writeNote(guard.notes, describe());
      guard.enter(0);
    },
  });
});
