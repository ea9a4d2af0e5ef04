import { createRng, expectedGuesses, play, type Range, type Strategy } from "@halve/core";
import { batchSecrets } from "./secrets.ts";
import { timeCall } from "./timing.ts";

/** Games that are played again and again, with the same draws each time. */
export interface Batch {
  readonly strategy: Strategy;
  readonly range: Range;
  readonly secrets: readonly number[];
  readonly seed: number;
}

export interface TimedGames {
  readonly nsPerGame: number;
  /** How often the batch was played, warm-up included, and the guesses in all. */
  readonly plays: number;
  readonly total: number;
}

export function batchFor(strategy: Strategy, range: Range, seed: number): Batch {
  const secrets = batchSecrets(range, expectedGuesses(strategy, range), seed);
  return { strategy, range, secrets, seed };
}

export function playBatch({ strategy, range, secrets, seed }: Batch): number {
  const rng = createRng(seed, "guesses");
  let guesses = 0;
  for (const secret of secrets) guesses += play(strategy, secret, range, rng);
  return guesses;
}

/** Times a batch in this process, with every game really played. */
export function timeGames(batch: Batch, batchMs: number, onBatch?: () => void): TimedGames {
  let plays = 0;
  let total = 0;
  const ns = timeCall(
    () => {
      total += playBatch(batch);
      plays++;
    },
    batchMs,
    onBatch,
  );
  return { nsPerGame: ns / batch.secrets.length, plays, total };
}
