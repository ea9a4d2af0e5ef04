import { exactFigures } from "@halve/core";
import {
  type Findings,
  findingsOf,
  watchNotedChance,
  watchOutsideChance,
} from "@halve/core/analysis";
import { serveStrategies } from "@halve/node/guard";
import { isPython } from "@halve/node/loader";
import type { ExamineOrder } from "./examine.ts";
import { watchNodeChance } from "./node-chance.ts";

await serveStrategies<ExamineOrder, Findings>(async (load, { path, range, weights }) => {
  const nodeChance = watchNodeChance();
  const stopWatching = isPython(path) ? watchNotedChance() : watchOutsideChance();
  const [strategy] = await load();
  if (strategy === undefined) throw new Error("There is no strategy to examine.");

  const unless = (reason: string | null): Findings["figures"] | null =>
    reason === null ? null : { exact: null, reason };
  const analysed = unless(stopWatching()) ?? exactFigures(strategy, range, weights);
  return findingsOf(strategy, range, unless(nodeChance()) ?? analysed);
});
