// The entry of Python's runner. Its first message says where Pyodide is, and the rest are requests.
import type { Request } from "../../protocol.ts";
import type { PyodideSource } from "../../python/files.ts";
import type { Engine } from "../engine.ts";
import { send } from "../send.ts";
import { serve } from "../serve.ts";
import { pythonEngine } from "./engine.ts";
import { startFrom } from "./start.ts";

const CANNOT_START = "Python could not start in this browser. Your code is kept.";

let starting: Promise<Engine | null> | undefined;

async function answer(request: Request): Promise<void> {
  const engine = await starting;
  if (engine) await serve(engine, request);
  else send({ kind: "failed", line: null, message: CANNOT_START, isSpent: true });
}

globalThis.onmessage = ({ data }: MessageEvent<PyodideSource | Request>): void => {
  if ("kind" in data) void answer(data);
  else starting = startFrom(data).then(pythonEngine, () => null);
};
