import { parentPort, workerData } from "node:worker_threads";
import type { ScriptData, ScriptMessage } from "./messages.ts";
import { divertOutput, firstWrites, floodGauge, type OutputListener } from "./output.ts";
import { Pulse } from "./pulse.ts";

/** What a script tells its keeper with. */
export interface Guard {
  /** Starts a language, before any call. The memory that this takes is added to the limit. */
  setUp<Started>(start: () => Promise<Started>): Promise<Started>;
  /** Starts the clock for one call of a user's code. `task` is a whole number from 0 to 2^31 - 1. */
  enter(task: number): void;
  leave(): void;
  /** `noteCount` numbers for the script to write in. A stop comes with a copy of them. */
  readonly notes: Float64Array;
  /** Calls the caller's `onProgress`. */
  progress(amount: number): void;
  /** Calls the caller's `onPart`, with a piece of the result that a later stop must not lose. */
  deliver(part: unknown): void;
  /** Gets all that is printed. Unless replaced, it shows the first few writes on stderr. */
  onOutput: OutputListener;
}

function send(message: ScriptMessage | "flood"): void {
  parentPort?.postMessage(message);
}

/** The script's side of `runGuarded`: does the work, and sends back its result. */
export async function serveGuarded<Input, Result>(
  work: (input: Input, guard: Guard) => Result | Promise<Result>,
): Promise<void> {
  const { input, limits, pulseCells, notes }: ScriptData = workerData;
  const pulse = new Pulse(pulseCells);
  const guard: Guard = {
    async setUp<Started>(start: () => Promise<Started>): Promise<Started> {
      const before = process.memoryUsage.rss();
      const started = await start();
      pulse.excuse(Math.max(0, process.memoryUsage.rss() - before));
      return started;
    },
    enter: (task) => pulse.enter(task),
    leave: () => pulse.leave(),
    notes,
    progress: (amount) => send({ kind: "progress", amount }),
    deliver: (part) => send({ kind: "part", part }),
    onOutput: firstWrites((text) => send({ kind: "printed", text })),
  };

  const isFlood = floodGauge(pulse, limits);
  divertOutput((text) => {
    if (isFlood(text)) {
      send("flood");
      // This ends only the thread, and unlike an error it cannot be caught.
      process.exit();
    }
    guard.onOutput(text);
  });
  send({ kind: "done", result: await work(input as Input, guard) });
}
