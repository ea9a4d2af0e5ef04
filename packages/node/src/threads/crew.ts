import type { Histogram } from "@halve/core";

/** The threads that share one job. */
export interface Crew {
  /** Starts one of them, which gives the histograms of the blocks it played. Null if stopped. */
  start(member: number, stop: AbortSignal): Promise<Histogram[] | null>;
  readonly size: number;
  trialsDone(): number;
}
