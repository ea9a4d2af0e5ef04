import { batchFor, timeGames } from "@halve/bench/measure";
import { catalogEntry } from "@halve/core/strategies";
import { serveTask } from "../../platform/workers/task.ts";
import type { TimingRequest } from "./use-device-timings.ts";

/** Some browsers' clocks tick only once a millisecond. */
const BATCH_MS = 15;

serveTask(({ strategy, range, seed }: TimingRequest) => {
  const batch = batchFor(catalogEntry(strategy).strategy, range, seed);
  return timeGames(batch, BATCH_MS).nsPerGame;
});
