import * as z from "zod";

export const FORMAT = "halve-bench";
export const VERSION = 1;

const positive = z.number().positive();
const count = z.int().positive();
const timing = z.object({
  median: positive,
  deviation: z.number().nonnegative(),
  samples: count,
  times: z.array(positive).optional(),
});

const gamesCase = z.object({
  id: z.string(),
  strategy: z.string(),
  name: z.string(),
  range: z.object({ min: z.int(), max: z.int() }),
  gamesPerBatch: count,
  meanGuesses: positive,
  nsPerGame: timing,
  exactMean: positive.nullable(),
  check: z.enum(["exact", "statistical", "none"]),
  reason: z.string().optional(),
});

const lookupCase = z.object({
  id: z.string(),
  search: z.string(),
  name: z.string(),
  items: count,
  nsPerLookup: timing,
});

const throughputCase = z.object({
  id: z.string(),
  method: z.enum(["played", "tallied"]),
  threads: count,
  trials: count,
  nsPerTrial: timing,
});

const peers = z.object({
  versions: z.record(z.string(), z.string()),
  skipped: z.array(z.object({ name: z.string(), reason: z.string() })),
  played: z.array(
    z.object({ strategy: z.string(), name: z.string(), nsPerGame: z.record(z.string(), timing) }),
  ),
  comparison: z.object({
    trials: count,
    seconds: z.object({
      c: positive.nullable(),
      oneThread: positive,
      twoThreads: positive.nullable(),
    }),
  }),
  memory: z.array(z.object({ trials: count, threads: count, peakMegabytes: positive })),
});

export const runSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  date: z.iso.datetime(),
  machine: z.object({ cpu: z.string(), threads: count, platform: z.string() }),
  node: z.string(),
  seed: z.int(),
  games: z.array(gamesCase),
  lookups: z.array(lookupCase).optional(),
  throughput: z.array(throughputCase),
  gauge: timing.optional(),
  peers: peers.nullable(),
});

export type Timing = z.infer<typeof timing>;
export type GamesCase = z.infer<typeof gamesCase>;
export type LookupCase = z.infer<typeof lookupCase>;
export type ThroughputCase = z.infer<typeof throughputCase>;
export type Peers = z.infer<typeof peers>;
export type Run = z.infer<typeof runSchema>;
