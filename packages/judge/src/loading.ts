import { endingOf } from "@halve/core/check";
import type { Mistake } from "./runtime.ts";

const UNFINISHED = "As the code loaded, it looped or called itself without end, and was stopped.";

/** Runs the code around a learner's function, which may call `turn` only so many times. */
export function loadWithin(
  allowance: number,
  run: (turn: (line: number) => void) => void,
): { readonly thrown: unknown } | { readonly unfinished: Mistake | null } {
  let line: number | null = null;
  const ending = endingOf(allowance, (spend) =>
    run((at) => {
      line = at;
      spend();
    }),
  );
  if (ending.kind === "threw") return ending;
  return { unfinished: ending.kind === "stopped" ? { line, message: UNFINISHED } : null };
}
