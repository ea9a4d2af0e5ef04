// Chooses the cases that a run will time.
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { catalog } from "@halve/core";
import { isPython } from "@halve/node/loader";
import { UsageError } from "@halve/node/terminal";
import { searches } from "./cases/lookups.ts";
import type { CodeSource } from "./cases/user-file.ts";
import type { DryRun } from "./dry-run.worker.ts";
import type { GamesCase, LookupCase, ThroughputCase } from "./results/format.ts";

export interface CaseOptions {
  /** The user's strategy files. */
  readonly files: readonly string[];
  /** The user's search files. */
  readonly search?: readonly string[];
  readonly large?: boolean;
  readonly filter?: string;
}

export type GamesPlan = Pick<GamesCase, "id" | "strategy" | "name" | "range"> & {
  source: CodeSource;
};
export type LookupsPlan = Pick<LookupCase, "search" | "name"> & {
  source: CodeSource;
  sizes: readonly number[];
};
export type ThroughputPlan = Pick<ThroughputCase, "id" | "method" | "threads" | "trials">;

export interface BenchPlan {
  readonly games: readonly GamesPlan[];
  readonly lookups: readonly LookupsPlan[];
  readonly throughput: readonly ThroughputPlan[];
}

const RANGE_SIZES = [10, 100, 1000, 1_000_000];
const ARRAY_SIZES = [8, 32, 128, 512, 16_000, 1_000_000];
const LARGE_ARRAY_SIZE = 10_000_000;
const TRIALS = { played: 1_000_000, tallied: 3_000_000 };

function refusePython(files: readonly string[]): void {
  const path = files.find(isPython);
  if (path === undefined) return;
  throw new UsageError(
    `${path}: The benchmark cannot time Python. To count its guesses or looks, use halve check.`,
  );
}

/** The user's files and then the built-in strategies or searches. A file goes by its name. */
function withBuiltIns(
  files: readonly string[],
  builtIns: readonly { id: string; name: string }[],
  kind: "strategy" | "search",
): { id: string; name: string; source: CodeSource }[] {
  const names = files.map((path) => basename(path));
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined) {
    throw new UsageError(`Two ${kind} files are called ${twice}. Rename one.`);
  }
  return [
    ...files.map((path) => {
      const name = basename(path);
      return { id: name, name, source: { kind: "file", path } as const };
    }),
    ...builtIns.map(({ id, name }) => ({ id, name, source: { kind: "built-in", id } as const })),
  ];
}

function gamesPlans(files: readonly string[]): GamesPlan[] {
  return withBuiltIns(files, catalog, "strategy").flatMap(({ id, ...entry }) =>
    RANGE_SIZES.map((max) => ({
      id: `${id}/${max}`,
      strategy: id,
      ...entry,
      range: { min: 1, max },
    })),
  );
}

export function lookupId(search: string, items: number): string {
  return `array/${search}/${items}`;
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

export function planCases({ files, search = [], large, filter = "" }: CaseOptions): BenchPlan {
  refusePython([...files, ...search]);
  const games = gamesPlans(files);
  const arraySizes = large ? [...ARRAY_SIZES, LARGE_ARRAY_SIZE] : ARRAY_SIZES;
  const lookups = withBuiltIns(search, searches, "search").map(({ id, name, source }) => {
    const sizes = arraySizes.filter((items) => matches(`${lookupId(id, items)}/${name}`, filter));
    return { search: id, name, source, sizes };
  });
  return {
    games: games.filter(({ id }) => matches(id, filter)),
    lookups: lookups.filter(({ sizes }) => sizes.length > 0),
    throughput: throughputPlans().filter(({ id }) => matches(id, filter)),
  };
}

/** Each of the user's files, at each size that it is to be timed on. */
export function dryRunsFor({ games, lookups }: BenchPlan, seed: number): DryRun[] {
  return [
    ...games.flatMap(({ source, range }): DryRun[] =>
      source.kind === "file"
        ? [{ kind: "strategy", path: source.path, size: range.max, seed }]
        : [],
    ),
    ...lookups.flatMap(({ source, sizes }): DryRun[] =>
      source.kind === "file"
        ? sizes.map((size) => ({ kind: "search", path: source.path, size, seed }))
        : [],
    ),
  ];
}
