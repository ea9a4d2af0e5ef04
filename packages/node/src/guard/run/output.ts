import type { GuardLimits } from "./limits.ts";
import type { Pulse } from "./pulse.ts";

const MOST_SHOWN_WRITES = 10;
const HIDDEN = "(The rest of this file's output is hidden.)\n";

export type OutputListener = (text: string) => void;

/** Hands all that this thread prints to `listener`. A busy thread would queue it without end. */
export function divertOutput(listener: OutputListener): void {
  const write = (chunk: string | Uint8Array): boolean => {
    listener(typeof chunk === "string" ? chunk : Buffer.from(chunk).toString());
    return true;
  };
  process.stdout.write = write;
  process.stderr.write = write;
}

/** Passes on the first few writes, and drops the rest. */
export function firstWrites(show: OutputListener): OutputListener {
  let writes = 0;
  return (text) => {
    writes++;
    if (writes <= MOST_SHOWN_WRITES) show(text);
    if (writes === MOST_SHOWN_WRITES + 1) show(HIDDEN);
  };
}

/** Counts what each call prints. The function returned says whether this write makes a flood. */
export function floodGauge(pulse: Pulse, limits: GuardLimits): (text: string) => boolean {
  let call: number | null = null;
  let writes = 0;
  let characters = 0;
  return (text) => {
    if (pulse.currentCall !== call) {
      call = pulse.currentCall;
      writes = 0;
      characters = 0;
    }
    writes++;
    characters += text.length;
    return writes > limits.writes || characters > limits.characters;
  };
}
