// The job that looks for a strategy file's exact figures.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";
import { exactFigures, type Job, type Strategy } from "@halve/core";
import {
  findingsOf,
  type StrategyFindings,
  watchNotedChance,
  watchOutsideChance,
} from "@halve/core/analysis";
import type { Guard } from "./guard/serve.ts";
import { isPython } from "./loader/index.ts";
import { withStrategies } from "./strategies.ts";

const SOURCES: readonly (readonly [owner: object, names: readonly string[]])[] = [
  [crypto, ["randomInt", "randomBytes", "randomFill", "randomFillSync", "randomUUID"]],
  [process.hrtime, ["bigint"]],
  [process, ["hrtime", "uptime"]],
];

/** Up to 20.10, Node calls hrtime() itself as a file loads. */
function isCalledByNode(): boolean {
  const [, _here, _watcher, caller = ""] = String(new Error().stack).split("\n");
  return caller.includes("node:internal");
}

/**
 * Watches the sources of chance that core does not, such as Node's own, for the rest of this
 * thread's life. The function it returns gives a reason if one has been used.
 */
function watchNodeChance(): () => string | null {
  let reason: string | null = null;
  for (const [owner, names] of SOURCES) {
    for (const name of names) {
      const watched = new Proxy(Reflect.get(owner, name), {
        apply(original, self, values): unknown {
          if (reason === null && !isCalledByNode()) {
            reason = `It calls Node's ${name}(), so its guesses depend on more than rng.`;
          }
          return Reflect.apply(original, self, values);
        },
      });
      Reflect.set(owner, name, watched);
    }
  }
  syncBuiltinESMExports();
  return () => reason;
}

export function examineFile(
  { path, range, weights }: Pick<Job, "range" | "weights"> & { readonly path: string },
  guard: Guard,
): Promise<StrategyFindings> {
  return withStrategies([{ kind: "file", path }], guard, async (load) => {
    const nodeChance = watchNodeChance();
    const stopWatching = isPython(path) ? watchNotedChance() : watchOutsideChance();
    const [strategy] = (await load(0)) as [Strategy];
    const unless = (reason: string | null): StrategyFindings["figures"] | null =>
      reason === null ? null : { exact: null, reason };
    const analysed = unless(stopWatching()) ?? exactFigures(strategy, range, weights);
    return findingsOf(strategy, range, unless(nodeChance()) ?? analysed);
  });
}
