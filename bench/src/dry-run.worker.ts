import { type Guard, serveGuarded } from "@halve/node/guard";
import { CommandError, exitCodes } from "@halve/node/terminal";
import { lookupsIn } from "./cases/lookups.ts";
import {
  type ArraySearch,
  type CaseFailure,
  failureOf,
  loadSearchFile,
  loadStrategyFile,
  silenceOutput,
  watched,
} from "./cases/user-file.ts";
import type { DryRun } from "./dry-run.ts";
import { batchFor, playBatch } from "./results/measure.ts";

const SEARCH_CALLS = 4;

async function tryStrategy({ path, size, seed }: DryRun, guard: Guard): Promise<void> {
  const strategy = watched(await loadStrategyFile(path), guard);
  playBatch(batchFor(strategy, { min: 1, max: size }, seed));
}

async function trySearch({ path, size, seed }: DryRun, guard: Guard): Promise<void> {
  const search = watched(await loadSearchFile(path), guard);
  const onCopy = (sorted: readonly number[]): ArraySearch => {
    const copy = [...sorted];
    return (_, target) => {
      const answer = search(copy, target);
      const isIntact =
        copy.length === size && copy[0] === sorted[0] && copy.at(-1) === sorted.at(-1);
      if (!isIntact) throw new CommandError("It changed the array.", exitCodes.failedCheck);
      return answer;
    };
  };
  const lookUp = lookupsIn(size, onCopy, seed);
  for (let call = 0; call < SEARCH_CALLS; call++) lookUp();
}

await serveGuarded<DryRun, CaseFailure | null>(async (dryRun, guard) => {
  silenceOutput();
  guard.enter(0);
  try {
    await (dryRun.kind === "strategy" ? tryStrategy : trySearch)(dryRun, guard);
    return null;
  } catch (thrown) {
    return failureOf(thrown, dryRun.path);
  }
});
