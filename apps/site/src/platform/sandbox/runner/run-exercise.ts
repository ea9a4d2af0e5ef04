import { loadExercise } from "@halve/course";
import { mark, type Program, type Runtime, replayTyped } from "@halve/judge";
import { type Cells, type Requests, type Results, THIS_CELL, YOUR_FUNCTION } from "../protocol.ts";
import { Display } from "./display.ts";
import type { CellRuntime, Engine } from "./engine.ts";
import { announce, heartbeat, send } from "./send.ts";

/** Each call is a sign of life, so a slow phone has all the time it needs. */
function runtimeFor(engine: Engine, cells: Cells, input?: () => string | undefined): CellRuntime {
  const display = new Display();
  const runtime = engine.runtime(cells, display);
  const load: Runtime["load"] = (source, functionName) => {
    announce({ task: THIS_CELL });
    const program = runtime.load(source, functionName);
    // The judge may load the code again, and what it shows would be shown twice.
    display.isOn = false;
    if ("message" in program) return program;
    const beat = heartbeat(() => ({ task: YOUR_FUNCTION, input: input?.() }));
    const call: Program["call"] = (values, observer) => {
      beat();
      return program.call(values, observer);
    };
    return { ...program, call };
  };
  return { ...runtime, load };
}

export async function markExercise(
  engine: Engine,
  request: Requests["mark"],
): Promise<Results["mark"]> {
  let input: string | undefined;
  const runtime = runtimeFor(engine, request, () => input);
  const onInput = (describe: () => string): void => {
    if (!request.namesInputs) return;
    input = describe();
    announce({ task: YOUR_FUNCTION, input });
  };
  const exercise = await loadExercise(request.exercise);
  const report = mark(exercise, runtime, { source: request.cell.code, onInput });
  const errors = report.failure?.line ? runtime.earlierErrors() : [];
  for (const text of errors) send({ kind: "output", output: { kind: "error", text } });
  return report;
}

export async function replayExercise(
  engine: Engine,
  request: Requests["replay"],
): Promise<Results["replay"]> {
  const { exercise, cell, texts } = request;
  return replayTyped(await loadExercise(exercise), runtimeFor(engine, request), cell.code, texts);
}
