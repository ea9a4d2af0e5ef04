// The process that `runGuarded` starts. The script gets a thread, and this one stays free to watch.
import { Worker } from "node:worker_threads";
import type { KeeperMessage, Order, ScriptData, ScriptMessage } from "./messages.ts";
import { Pulse } from "./pulse.ts";
import type { Cause, Place } from "./stop.ts";
import { startWatchdog } from "./watchdog.ts";

/** Long notes sent on every slow call would pile up here, and count against the memory. */
const NOTES_SENT_AHEAD = 1000;

/** `process.exit` would wait for the thread, which may be blocked in a system call. */
function leave(): void {
  process.kill(process.pid, "SIGKILL");
}

function send(message: KeeperMessage): void {
  process.send?.(message, (error: Error | null) => error && leave());
}

/** An error from a thread only looks like one, and would reach the caller as an empty object. */
function sendable(thrown: unknown): unknown {
  if (!(thrown instanceof Error)) return thrown;
  return Object.assign(new Error(thrown.message), { name: thrown.name, stack: thrown.stack });
}

function keep(order: Order): void {
  const { script, limits, noteCount } = order;
  const pulse = new Pulse();
  const notes = new Float64Array(new SharedArrayBuffer(noteCount * Float64Array.BYTES_PER_ELEMENT));
  const worker = new Worker(new URL(script), {
    workerData: { ...order, pulseCells: pulse.cells, notes } satisfies ScriptData,
    // Above the watchdog's limit, since V8 may end the whole process when it reaches this one.
    resourceLimits: { maxOldGenerationSizeMb: 2 * limits.megabytes },
  });

  const place = (mostNotes: number): Place => {
    const task = pulse.lastTask;
    return { task, notes: notes.slice(0, task === null ? 0 : mostNotes) };
  };
  let isStopped = false;
  const stop = (cause: Cause): void => {
    if (!isStopped) send({ kind: "stopped", cause, place: place(noteCount) });
    isStopped = true;
  };

  startWatchdog(pulse, limits, {
    // One huge request for memory can crash this process, so the caller is told the place ahead.
    onSlowCall: (isSlow) =>
      send({ kind: "slow-call", place: isSlow ? place(NOTES_SENT_AHEAD) : null }),
    onLimit: (kind) => stop({ kind }),
  });
  worker.on("message", (message: ScriptMessage | "flood") =>
    message === "flood" ? stop({ kind: "flood" }) : send(message),
  );
  worker.on("error", (thrown) => stop({ kind: "threw", thrown: sendable(thrown) }));
  worker.on("exit", (code) => stop({ kind: "exited", how: code }));
}

// Ctrl-C reaches this process too, but what it means is for the caller to say.
process.on("SIGINT", () => {});
process.on("disconnect", leave);
process.once("message", keep);
