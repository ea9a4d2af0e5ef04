import { type Kind, type Request, type Requests, type Results, THIS_CELL } from "../protocol.ts";
import { Display } from "./display.ts";
import type { Engine } from "./engine.ts";
import { CodeFailure } from "./failure.ts";
import { markExercise, replayExercise } from "./run-exercise.ts";
import { experimentOn, playEverySecret } from "./run-strategy.ts";
import { markStudent } from "./run-work.ts";
import { announce, send } from "./send.ts";

type Handlers = {
  readonly [Asked in Kind]: (
    engine: Engine,
    details: Requests[Asked],
  ) => Results[Asked] | Promise<Results[Asked]>;
};

function runCell(engine: Engine, cells: Requests["cell"]): null {
  announce({ task: THIS_CELL });
  const mistake = engine.runCell(cells, new Display());
  if (mistake) throw new CodeFailure(mistake);
  return null;
}

const handlers: Handlers = {
  cell: runCell,
  mark: markExercise,
  replay: replayExercise,
  work: markStudent,
  games: playEverySecret,
  experiment: experimentOn,
};

export async function serve<Asked extends Kind>(
  engine: Engine,
  { kind, details }: Request<Asked>,
): Promise<void> {
  try {
    const result = await handlers[kind](engine, details);
    send({ kind: "done", result, isSpent: !engine.isAlive() });
  } catch (thrown) {
    const { line, message } =
      thrown instanceof CodeFailure ? thrown : { line: null, message: String(thrown) };
    send({ kind: "failed", line, message, isSpent: !engine.isAlive() });
  }
}
