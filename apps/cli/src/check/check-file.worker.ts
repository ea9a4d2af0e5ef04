import { checkStrategy, type Strategy } from "@halve/core";
import { readTextFile, serveStrategies } from "@halve/node/guard";
import { isPython } from "@halve/node/loader";
import type { CheckOrder, Judgement } from "./check-file.ts";
import { beginGame, follow } from "./trail.ts";
import type { WholeSearch } from "./whole-search.ts";

// What explains a failure is imported late, so that a strategy that passes does not wait for it.
await serveStrategies<CheckOrder, Judgement>(async (load, { path, range, limit }, guard) => {
  const wholeSearch = async (): Promise<WholeSearch | null> =>
    (await import("./whole-search.ts")).asWholeSearch(path, guard);

  let strategy: Strategy | undefined;
  try {
    [strategy] = await load();
  } catch (error) {
    // Python has no default export, so a search with a main() beside it ends here.
    const search = isPython(path) && readTextFile(path).ok && (await wholeSearch());
    if (search) return search;
    throw error;
  }
  if (strategy === undefined) throw new Error("There is no strategy to check.");
  let thrown: unknown;
  const report = checkStrategy(follow(strategy, guard.notes), range, {
    limit,
    onSecret: () => beginGame(guard.notes),
    onThrown: (error) => {
      thrown = error;
    },
  });
  if (report.verdict === "within-par") return report;
  const search = report.failure?.guesses.length === 0 ? await wholeSearch() : null;
  return search ?? (await import("./file-causes.ts")).explainedByFile(report, path, thrown);
});
