import type { Scorecard } from "@halve/core";
import { numberWithin, type Parameter } from "../../platform/links/parameters.ts";

/** The round of its seed that a link starts at. */
export const roundParameter: Parameter<number> = numberWithin("Round", 1, { min: 1, max: 1e6 });

/** For a game that keeps a scorecard, which counts only the finished rounds. */
export function roundsBegun(state: {
  readonly phase: string;
  readonly scorecard: Scorecard;
}): number {
  return state.scorecard.rounds + (state.phase === "guess" ? 1 : 0);
}
