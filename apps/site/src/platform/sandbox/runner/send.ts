import type { Message, Work } from "../protocol.ts";

/** Only the runner may speak to the page, so a cell cannot get round the limits on output. */
export const send: (message: Message) => void = postMessage.bind(globalThis);
Reflect.set(globalThis, "postMessage", undefined);

export function announce(work: Work): void {
  send({ kind: "working", work });
}

const BEAT_MS = 80;

// Taken early: exact analysis watches `Date.now`, and would blame the reader for these calls.
const { now } = Date;

/** Gives a function to call often. It announces the work at once, and then now and again. */
export function heartbeat(work: () => Work): () => void {
  let lastBeat = 0;
  return () => {
    if (now() - lastBeat < BEAT_MS) return;
    lastBeat = now();
    announce(work());
  };
}
