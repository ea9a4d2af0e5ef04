import type { GamesCase } from "@halve/bench/results/format";
import { batchFor, timeGames } from "@halve/bench/results/measure";
import { catalogEntry } from "@halve/core/strategies";
import { serveTask } from "../../platform/workers/task.ts";

export type TimingRequest = Pick<GamesCase, "strategy" | "range"> & { readonly seed: number };

/** Some browsers' clocks tick only once a millisecond. */
const BATCH_MS = 15;

serveTask(({ strategy, range, seed }: TimingRequest) => {
  const batch = batchFor(catalogEntry(strategy).strategy, range, seed);
  return timeGames(batch, { batchMs: BATCH_MS }).nsPerGame;
});
