// Times the planned cases, and gathers their samples into a run.
import { availableParallelism, cpus } from "node:os";
import type { CheckedGuesses } from "./cases/games.ts";
import {
  type BenchPlan,
  type GamesPlan,
  type LookupsPlan,
  lookupId,
  type ThroughputPlan,
} from "./plan.ts";
import {
  type BenchRun,
  FORMAT,
  type GamesCase,
  type LookupCase,
  type ThroughputCase,
  VERSION,
} from "./results/format.ts";
import { timingOf } from "./results/timing.ts";
import { inOwnProcess, runRounds, type Sampler, secondsTaken } from "./sampling.ts";

/** Work that no change to Halve touches, so its time shows how fast the machine was. */
const GAUGE: LookupsPlan = {
  search: "gauge",
  name: "The gauge",
  source: { kind: "built-in", id: "scan" },
  sizes: [512],
};

interface CaseSampler<Case> extends Sampler {
  /** The results, from the samples so far. */
  cases(): Case[];
}

function gamesSampler({ source, ...plan }: GamesPlan, seed: number): CaseSampler<GamesCase> {
  const times: number[] = [];
  let known: CheckedGuesses | undefined;
  return {
    sample(): void {
      const request = { source, range: plan.range, seed, known };
      const { ns, guesses } = inOwnProcess(plan.id, "games", request);
      times.push(ns);
      known = guesses;
    },
    cases: () => (known ? [{ ...plan, ...known, nsPerGame: timingOf(times) }] : []),
  };
}

function lookupsSampler(plan: LookupsPlan, seed: number): CaseSampler<LookupCase> {
  const { search, name, source, sizes } = plan;
  const samples: number[][] = [];
  return {
    sample: () => samples.push(inOwnProcess(name, "lookups", { source, sizes, seed })),
    cases: () =>
      sizes.map((items, index) => {
        const nsPerLookup = timingOf(samples.flatMap((times) => times[index] ?? []));
        return { id: lookupId(search, items), search, name, items, nsPerLookup };
      }),
  };
}

function throughputSampler(plan: ThroughputPlan, seed: number): CaseSampler<ThroughputCase> {
  const { id, method, threads, trials } = plan;
  const request = { trials, threads, tally: method === "tallied", seed };
  const times: number[] = [];
  return {
    sample(): void {
      const seconds = secondsTaken(() => inOwnProcess(id, "comparison", request));
      times.push((seconds * 1e9) / trials);
    },
    cases: () => [{ ...plan, nsPerTrial: timingOf(times) }],
  };
}

export function runCases(plan: BenchPlan, seed: number, rounds?: number): BenchRun {
  const games = plan.games.map((each) => gamesSampler(each, seed));
  const lookups = plan.lookups.map((each) => lookupsSampler(each, seed));
  const throughput = plan.throughput.map((each) => throughputSampler(each, seed));
  const gauge = lookupsSampler(GAUGE, seed);
  runRounds([...games, ...lookups, ...throughput, gauge], rounds);
  return {
    format: FORMAT,
    version: VERSION,
    date: new Date().toISOString(),
    machine: {
      cpu: cpus()[0]?.model.trim() ?? "unknown processor",
      threads: availableParallelism(),
      platform: `${process.platform} ${process.arch}`,
    },
    node: process.version,
    seed,
    games: games.flatMap((each) => each.cases()),
    lookups: lookups.flatMap((each) => each.cases()),
    throughput: throughput.flatMap((each) => each.cases()),
    gauge: gauge.cases()[0]?.nsPerLookup,
    peers: null,
  };
}
