import { startProgress } from "@halve/node/terminal";

const ROUNDS = 6;
/** A slow machine does fewer rounds, to finish within a minute. */
const FEWEST_ROUNDS = 4;
const BUDGET_MS = 57_000;

/** Something to time in fresh processes. */
export interface Entrant {
  /** Starts one process, and keeps its time. */
  sample(): void;
}

/**
 * Gives every entrant one turn a round. Most noise lies between processes or comes in spells, so
 * the turns of one entrant are spread over the whole run.
 */
export function runRounds(entrants: readonly Entrant[]): void {
  const started = performance.now();
  const progress = startProgress(ROUNDS * entrants.length, "samples");
  let done = 0;
  for (let round = 1; round <= ROUNDS; round++) {
    for (const entrant of entrants) {
      progress.update(done++);
      entrant.sample();
    }
    const msPerRound = (performance.now() - started) / round;
    if (round >= FEWEST_ROUNDS && msPerRound * (round + 1) > BUDGET_MS) break;
  }
  progress.clear();
}
