import { markWork } from "@halve/classroom/mark-work";
import type { Requests, Results } from "../protocol.ts";
import { Display } from "./display.ts";
import type { Engine } from "./engine.ts";
import { heartbeat } from "./send.ts";

export function markStudent(
  engine: Engine,
  { earlier, cell, id, neighbours }: Requests["work"],
): Promise<Results["work"]> {
  const onProgress = heartbeat(() => ({ task: "The program" }));
  onProgress();
  const runtime = engine.runtime({ earlier, cell }, new Display({ isOn: false }));
  return markWork(
    id,
    { source: cell.code, neighbours },
    { runtime, python: engine.python, onProgress },
  );
}
