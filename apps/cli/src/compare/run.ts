import type { Comparison, ComparisonSettings } from "@halve/core";
import { type Findings, type Label, runComparison } from "@halve/core/analysis";
import type { StrategySource } from "@halve/node/guard";
import { printNotice, UsageError } from "@halve/node/terminal";
import { runSimulation } from "../simulation.ts";
import { examine } from "./examine.ts";
import { labelOf } from "./sources.ts";

const QUIET_MILLISECONDS = 2000;

interface Contender extends Label {
  readonly source: StrategySource;
}

function mayKeepState({ source, figures }: Contender & Findings): boolean {
  return source.kind === "file" && figures.exact === null;
}

/** Core's comparison, with its notices and progress on the terminal. Null if interrupted. */
export async function compareSources(
  sources: readonly StrategySource[],
  settings: ComparisonSettings,
  threads: number | undefined,
  interrupt: AbortSignal,
): Promise<Comparison | null> {
  const contenders = sources.map((source): Contender => ({ ...labelOf(source), source }));
  const outcome = await runComparison(contenders, settings, {
    examine: ({ name, source }) => {
      const notice = setTimeout(
        printNotice,
        QUIET_MILLISECONDS,
        `Analysing ${name}. Ctrl-C stops.`,
      );
      return examine(source, settings, interrupt).finally(() => clearTimeout(notice));
    },
    // A file that may keep state repeats its run only if one thread plays the blocks in order.
    sample: (examined, job) =>
      runSimulation(sources, job, interrupt, examined.some(mayKeepState) ? 1 : threads),
  });
  if (outcome.kind === "refused") throw new UsageError(outcome.problem);
  return outcome.kind === "done" ? outcome.comparison : null;
}
