import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { catalog } from "@halve/core";
import type { StrategySource } from "@halve/node/guard";
import { isPython } from "@halve/node/loader";
import { UsageError } from "@halve/node/terminal";
import type { SearchSource } from "./cases/lookups.ts";
import { type SearchId, searches } from "./cases/searches.ts";
import type { Options } from "./options.ts";
import type { Rehearsal } from "./rehearsal.ts";
import type { GamesCase, LookupCase, ThroughputCase } from "./results/index.ts";

export type GamesPlan = Pick<GamesCase, "id" | "strategy" | "name" | "range"> & {
  source: StrategySource;
};
export type LookupsPlan = Pick<LookupCase, "search" | "name"> & {
  source: SearchSource;
  sizes: readonly number[];
};
export type ThroughputPlan = Pick<ThroughputCase, "id" | "method" | "threads" | "trials">;

export interface Plan {
  readonly games: readonly GamesPlan[];
  readonly lookups: readonly LookupsPlan[];
  readonly throughput: readonly ThroughputPlan[];
}

const SIZES = [10, 100, 1000, 1_000_000];
const ARRAY_SIZES = [8, 32, 128, 512, 16_000, 1_000_000];
const LARGE_ARRAY_SIZE = 10_000_000;
const TRIALS = { played: 1_000_000, tallied: 3_000_000 };

function refuseNamesakes(files: readonly string[], kind: string): void {
  const names = files.map((path) => basename(path));
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined)
    throw new UsageError(`Two ${kind} files are called ${twice}. Rename one.`);
}

function refusePython(files: readonly string[]): void {
  const path = files.find(isPython);
  if (path === undefined) return;
  throw new UsageError(
    `${path}: The benchmark cannot time Python. To count its guesses or looks, use halve check.`,
  );
}

function gamesPlans(files: readonly string[]): GamesPlan[] {
  refuseNamesakes(files, "strategy");
  const entries = [
    ...files.map((path) => ({
      strategy: basename(path),
      name: basename(path),
      source: { kind: "file", path } as const,
    })),
    ...catalog.map(({ id, name }) => ({
      strategy: id,
      name,
      source: { kind: "catalog", id } as const,
    })),
  ];
  return entries.flatMap((entry) =>
    SIZES.map((max) => ({ id: `${entry.strategy}/${max}`, ...entry, range: { min: 1, max } })),
  );
}

export function lookupId(search: string, items: number): string {
  return `array/${search}/${items}`;
}

function lookupsPlans(files: readonly string[], sizes: readonly number[]): LookupsPlan[] {
  refuseNamesakes(files, "search");
  return [
    ...files.map((path) => ({
      search: basename(path),
      name: basename(path),
      source: { kind: "file", path } as const,
      sizes,
    })),
    ...(Object.keys(searches) as SearchId[]).map((id) => ({
      search: id,
      name: searches[id].name,
      source: { kind: "built-in", id } as const,
      sizes,
    })),
  ];
}

function throughputPlans(): ThroughputPlan[] {
  const most = availableParallelism();
  const counts = [...new Set([1, Math.min(2, most), most])];
  return (["played", "tallied"] as const).flatMap((method) =>
    counts.map((threads) => ({
      id: `throughput/${method}/${threads}`,
      method,
      threads,
      trials: TRIALS[method],
    })),
  );
}

/** Parts between slashes may be cut short, but a number must be whole: 100 is not 1000. */
function matches(id: string, filter: string): boolean {
  const parts = id.toLowerCase().split("/");
  return filter
    .toLowerCase()
    .split("/")
    .every((wanted) =>
      parts.some((part) => (/^\d+$/.test(wanted) ? part === wanted : part.includes(wanted))),
    );
}

export function planCases({ files, search = [], large, filter = "" }: Options): Plan {
  refusePython([...files, ...search]);
  const arraySizes = large ? [...ARRAY_SIZES, LARGE_ARRAY_SIZE] : ARRAY_SIZES;
  return {
    games: gamesPlans(files).filter(({ id }) => matches(id, filter)),
    lookups: lookupsPlans(search, arraySizes)
      .map((plan) => ({
        ...plan,
        sizes: plan.sizes.filter((items) =>
          matches(`${lookupId(plan.search, items)}/${plan.name}`, filter),
        ),
      }))
      .filter(({ sizes }) => sizes.length > 0),
    throughput: throughputPlans().filter(({ id }) => matches(id, filter)),
  };
}

/** Each of the user's files, at each size that it is to be timed on. */
export function rehearsalsFor({ games, lookups }: Plan, seed: number): Rehearsal[] {
  return [
    ...games.flatMap(({ source, range }): Rehearsal[] =>
      source.kind === "file"
        ? [{ kind: "strategy", path: source.path, size: range.max, seed }]
        : [],
    ),
    ...lookups.flatMap(({ source, sizes }): Rehearsal[] =>
      source.kind === "file"
        ? sizes.map((size) => ({ kind: "search", path: source.path, size, seed }))
        : [],
    ),
  ];
}
