import type { GuardLimits } from "./limits.ts";
import type { Cause, Place } from "./stop.ts";

/** From the caller to the keeper. */
export interface Order {
  readonly script: string;
  readonly input: unknown;
  readonly limits: GuardLimits;
  readonly noteCount: number;
}

/** From the keeper to the script. */
export interface ScriptData extends Order {
  readonly pulseCells: Int32Array;
  readonly notes: Float64Array;
}

/** From the script, through the keeper, to the caller. */
export type ScriptMessage =
  | { readonly kind: "printed"; readonly text: string }
  | { readonly kind: "progress"; readonly amount: number }
  | { readonly kind: "part"; readonly part: unknown }
  | { readonly kind: "done"; readonly result: unknown };

/** From the keeper to the caller. */
export type KeeperMessage =
  | ScriptMessage
  | { readonly kind: "slow-call"; readonly place: Place | null }
  | { readonly kind: "stopped"; readonly cause: Cause; readonly place: Place };
