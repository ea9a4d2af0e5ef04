import { describeThrown, type Guard, loadStrategy, serveGuarded } from "@halve/node/guard";
import { CommandError, exitCodes } from "@halve/node/terminal";
import { loadSearch, lookupsIn } from "./cases/lookups.ts";
import type { Search } from "./cases/searches.ts";
import { silenceOutput } from "./cases/silence.ts";
import { watched } from "./cases/watch.ts";
import type { Refusal, Rehearsal } from "./rehearsal.ts";
import { batchFor, playBatch } from "./results/measure.ts";

const SEARCH_CALLS = 4;

async function rehearseStrategy({ path, size, seed }: Rehearsal, guard: Guard): Promise<void> {
  const strategy = watched(await loadStrategy({ kind: "file", path }), guard);
  playBatch(batchFor(strategy, { min: 1, max: size }, seed));
}

async function rehearseSearch({ path, size, seed }: Rehearsal, guard: Guard): Promise<void> {
  const prepare = await loadSearch({ kind: "file", path });
  const onCopy = (sorted: readonly number[]): Search => {
    const copy = [...sorted];
    const search = watched(prepare(copy), guard);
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

await serveGuarded<Rehearsal, Refusal | null>(async (rehearsal, guard) => {
  silenceOutput();
  guard.enter(0);
  try {
    await (rehearsal.kind === "strategy" ? rehearseStrategy : rehearseSearch)(rehearsal, guard);
    return null;
  } catch (thrown) {
    if (thrown instanceof CommandError)
      return { problem: thrown.message, exitCode: thrown.exitCode };
    return { problem: describeThrown(rehearsal.path, thrown), exitCode: exitCodes.badUsage };
  }
});
