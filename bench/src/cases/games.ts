import type { Range } from "@halve/core";
import { watchOutsideChance } from "@halve/core/analysis";
import { loadStrategy, type StrategySource } from "@halve/node/guard";
import { checkTotal } from "../check.ts";
import type { GamesCase } from "../results/index.ts";
import { batchFor, timeGames } from "../results/measure.ts";
import { BATCH_MS } from "./batch-length.ts";
import { measureFile } from "./user-file.ts";
import { unchecked, verify } from "./verify.ts";
import { type Watch, watched } from "./watch.ts";

/** What was played, and how it was checked. */
export type Played = Omit<GamesCase, "id" | "strategy" | "name" | "range" | "nsPerGame">;

export interface GamesRequest {
  readonly source: StrategySource;
  readonly range: Range;
  readonly seed: number;
  /** What an earlier process found. It spares this one the exact analysis. */
  readonly known: Played | undefined;
}

interface Measured {
  readonly ns: number;
  readonly played: Played;
}

/** Times one strategy on one range, and checks the guesses that were timed. */
export function measureGames(request: GamesRequest): Promise<Measured> {
  const { source } = request;
  if (source.kind !== "file") return measure(request);
  return measureFile(source.path, (watch) => measure(request, watch));
}

async function measure(
  { source, range, seed, known }: GamesRequest,
  watch?: Watch,
): Promise<Measured> {
  const stopWatching = watchOutsideChance();
  const strategy = await loadStrategy(source);
  const outsideChance = stopWatching();
  // Off the clock, each call is watched. On it, only each batch.
  const batch = batchFor(watch ? watched(strategy, watch) : strategy, range, seed);
  const {
    nsPerGame: ns,
    plays,
    total,
  } = timeGames({ ...batch, strategy }, BATCH_MS, () => watch?.enter(0));
  const gamesPerBatch = batch.secrets.length;

  if (known === undefined) {
    const check = outsideChance === null ? verify(batch, plays, total) : unchecked(outsideChance);
    return {
      ns,
      played: { gamesPerBatch, meanGuesses: total / (plays * gamesPerBatch), ...check },
    };
  }
  const expected = plays * Math.round(known.meanGuesses * gamesPerBatch);
  if (known.check !== "none") checkTotal("guesses", total, expected);
  return { ns, played: known };
}
