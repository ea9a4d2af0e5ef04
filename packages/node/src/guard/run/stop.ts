import type { GuardLimits } from "./limits.ts";

/** `threw` is an error that the script did not catch, such as one from a user's timer. */
export type Cause =
  | { readonly kind: "stuck" | "memory" | "flood" }
  | { readonly kind: "exited"; readonly how: number | NodeJS.Signals }
  | { readonly kind: "threw"; readonly thrown: unknown };

export type StopKind = Cause["kind"];

/** Where the script stood when it was stopped. */
export interface Place {
  /** What it last gave to `enter`. Null if it had entered nothing, or crashed too soon to say. */
  readonly task: number | null;
  /** A copy of its `notes`. Empty where `task` is null, and only their start after a crash. */
  readonly notes: Float64Array;
}

/** Why a user's code was stopped, and where. `message` tells the user so. */
export type Stop = Cause & Place & { readonly message: string };

const UNSETTLED_AWAIT_CODE = 13;

function explainExit(how: number | NodeJS.Signals): string {
  if (typeof how === "string") return `It was ended by the signal ${how}.`;
  return how === UNSETTLED_AWAIT_CODE
    ? "It never finished loading: it awaits something that never comes."
    : `It exited with code ${how} instead of returning.`;
}

export function explainCause(cause: Cause, { seconds }: GuardLimits): string {
  switch (cause.kind) {
    case "stuck":
      return `It was stopped after ${seconds} seconds without returning. Does it have a loop that never ends?`;
    case "memory":
      return "It took too much memory. Is something huge, or growing without end?";
    case "flood":
      return "It flooded its output without returning. Is it printing in an endless loop?";
    case "exited":
      return explainExit(cause.how);
    case "threw":
      return `It threw ${String(cause.thrown)}`;
  }
}
