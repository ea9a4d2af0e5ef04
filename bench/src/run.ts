import { availableParallelism, cpus } from "node:os";
import type { Played } from "./cases/games.ts";
import { inOwnProcess, secondsTaken } from "./isolate.ts";
import {
  type GamesPlan,
  type LookupsPlan,
  lookupId,
  type Plan,
  type ThroughputPlan,
} from "./plan.ts";
import {
  FORMAT,
  type GamesCase,
  type LookupCase,
  type Run,
  type ThroughputCase,
  timingOf,
  VERSION,
} from "./results/index.ts";
import { type Entrant, runRounds } from "./rounds.ts";

/** Work that no change to Halve touches, so its time shows how fast the machine was. */
const GAUGE: LookupsPlan = {
  search: "gauge",
  name: "The gauge",
  source: { kind: "built-in", id: "scan" },
  sizes: [512],
};

interface Measuring<Case> extends Entrant {
  cases(): Case[];
}

function measuringGames({ source, ...plan }: GamesPlan, seed: number): Measuring<GamesCase> {
  const times: number[] = [];
  let known: Played | undefined;
  return {
    sample(): void {
      const request = { source, range: plan.range, seed, known };
      const { ns, played } = inOwnProcess(plan.id, "games", request);
      times.push(ns);
      known = played;
    },
    cases: () => (known ? [{ ...plan, ...known, nsPerGame: timingOf(times) }] : []),
  };
}

function measuringLookups(plan: LookupsPlan, seed: number): Measuring<LookupCase> {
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

function measuringThroughput(plan: ThroughputPlan, seed: number): Measuring<ThroughputCase> {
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

export function runCases(plan: Plan, seed: number): Run {
  const games = plan.games.map((each) => measuringGames(each, seed));
  const lookups = plan.lookups.map((each) => measuringLookups(each, seed));
  const throughput = plan.throughput.map((each) => measuringThroughput(each, seed));
  const gauge = measuringLookups(GAUGE, seed);
  runRounds([...games, ...lookups, ...throughput, gauge]);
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
