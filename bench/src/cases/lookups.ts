import { inspect } from "node:util";
import { createRng, formatCount } from "@halve/core";
import { findInSource, loadFunction } from "@halve/node/guard";
import { CommandError, exitCodes } from "@halve/node/terminal";
import { timeCall } from "../results/measure.ts";
import { BATCH_MS } from "./batch-length.ts";
import { type Search, type SearchEntry, type SearchId, searches } from "./searches.ts";
import { measureFile } from "./user-file.ts";
import type { Watch } from "./watch.ts";

export type SearchSource =
  | { readonly kind: "built-in"; readonly id: SearchId }
  | { readonly kind: "file"; readonly path: string };

export interface LookupsRequest {
  readonly source: SearchSource;
  readonly sizes: readonly number[];
  readonly seed: number;
}

/** Too many for the processor to learn by heart. */
const TARGETS = 65_536;
const LOOKUPS_PER_CALL = 16;
const BRIEFLY = { maxArrayLength: 4, maxStringLength: 40 };

function itemAt(index: number): number {
  return 3 * index + 1;
}

function wrongAnswer(answer: unknown, index: number, items: number): CommandError {
  const question = `${itemAt(index)} among the ${formatCount(items)} items 1, 4, 7, ...`;
  const shown = answer instanceof Promise ? "a promise (remove `async`)" : inspect(answer, BRIEFLY);
  return new CommandError(
    `Wrong answer: asked for ${question}, it returned ${shown}, not ${index}.`,
    exitCodes.failedCheck,
  );
}

/** Each call looks up the next few random targets, and throws at a wrong answer. */
export function lookupsIn(
  items: number,
  prepare: SearchEntry["prepare"],
  seed: number,
): () => void {
  const sorted: number[] = [];
  for (let index = 0; index < items; index++) sorted.push(itemAt(index));
  const rng = createRng(seed, "targets");
  const indexes = new Int32Array(TARGETS).map(() => rng.int(0, items - 1));
  const search = prepare(sorted);

  let next = 0;
  return () => {
    for (let lookup = 0; lookup < LOOKUPS_PER_CALL; lookup++) {
      const index = indexes[next + lookup] as number;
      const answer = search(sorted, itemAt(index));
      if (answer !== index) throw wrongAnswer(answer, index, items);
    }
    next = (next + LOOKUPS_PER_CALL) % TARGETS;
  };
}

export async function loadSearch(source: SearchSource): Promise<SearchEntry["prepare"]> {
  if (source.kind === "built-in") return searches[source.id].prepare;
  const search =
    (await loadFunction<Search>(source.path, "search")) ??
    (await findInSource<Search>(source.path, "search"));
  return () => search;
}

async function measure({ source, sizes, seed }: LookupsRequest, watch?: Watch): Promise<number[]> {
  const prepare = await loadSearch(source);
  return sizes.map((items) => {
    watch?.leave();
    const lookUp = lookupsIn(items, prepare, seed);
    return timeCall(lookUp, BATCH_MS, () => watch?.enter(0)) / LOOKUPS_PER_CALL;
  });
}

/** Nanoseconds a lookup for one search, at each size. */
export function measureLookups(request: LookupsRequest): Promise<number[]> {
  const { source } = request;
  if (source.kind !== "file") return measure(request);
  return measureFile(source.path, (watch) => measure(request, watch));
}
