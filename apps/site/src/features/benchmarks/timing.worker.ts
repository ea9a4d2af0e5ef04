import type { GamesCase } from "@halve/bench/results/format";
import { batchFor, timeGames } from "@halve/bench/results/measure";
import { catalogEntry } from "@halve/core/strategies";
import { serveInWorker } from "../../platform/workers/serve.ts";

export type TimingRequest = Pick<GamesCase, "strategy" | "range"> & { readonly seed: number };

/** Some browsers' clocks tick only once a millisecond. */
const BATCH_MS = 15;

function time({ strategy, range, seed }: TimingRequest): number {
  const batch = batchFor(catalogEntry(strategy).strategy, range, seed);
  return timeGames(batch, { batchMs: BATCH_MS }).nsPerGame;
}

serveInWorker({ time });
