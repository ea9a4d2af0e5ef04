// Finds the strategies that were named, and has core compare them.
import {
  type Comparison,
  type ComparisonSettings,
  classics,
  exactFigures,
  type Weights,
} from "@halve/core";
import {
  findingsOf,
  optimalLabel,
  runComparison,
  type StrategyFindings,
  type StrategyLabel,
} from "@halve/core/analysis";
import { catalogEntry } from "@halve/core/strategies";
import { readCode } from "@halve/node/files";
import { withGuard } from "@halve/node/guard";
import { builtInStrategy, resultOf, type StrategySource, sourceFor } from "@halve/node/strategies";
import { printNotice, UsageError } from "@halve/node/terminal";
import { parseStrategy } from "../options.ts";
import { runSimulation } from "../simulation.ts";

const NEEDS_WEIGHTS =
  "The optimal strategy is built from weights: add --weights FILE.\n" +
  "When every secret is equally likely, binary is optimal.";

function parseSource(text: string, weights: Weights | undefined): StrategySource {
  const source = sourceFor(text);
  if (source.kind !== "catalog") return source;
  if (source.id !== optimalLabel.id) return { kind: "catalog", id: parseStrategy(text).id };
  if (weights === undefined) throw new UsageError(NEEDS_WEIGHTS);
  return { kind: "optimal", weights };
}

/** The strategies that were named, or the classics. Weights add Optimal unless it is named. */
export function sourcesFor(named: readonly string[], weights?: Weights): StrategySource[] {
  const texts = named.length > 0 ? named : classics.map(({ id }) => id);
  const sources = texts.map((text) => parseSource(text, weights));
  if (weights === undefined || sources.some(({ kind }) => kind === "optimal")) return sources;
  return [...sources, { kind: "optimal", weights }];
}

function labelOf(source: StrategySource): StrategyLabel {
  if (source.kind === "file") return { id: source.path, name: source.path };
  return source.kind === "optimal" ? optimalLabel : catalogEntry(source.id);
}

const QUIET_MILLISECONDS = 2000;

/** A built-in answers on this thread, and a user's file under the guard. Null if interrupted. */
async function examine(
  source: StrategySource,
  { range, weights }: ComparisonSettings,
  signal: AbortSignal,
): Promise<StrategyFindings | null> {
  if (source.kind !== "file") {
    const strategy = builtInStrategy(source);
    return findingsOf(strategy, range, exactFigures(strategy, range, weights));
  }
  const { path } = source;
  // A file that cannot be read is refused before a process is started for it.
  readCode(path);
  return withGuard((ask) =>
    ask("examineFile", { path, range, weights }, { signal }).then(resultOf),
  );
}

/** Core's comparison, with its notices and progress on the terminal. Null if interrupted. */
export async function compareSources(
  sources: readonly StrategySource[],
  settings: ComparisonSettings,
  threads: number | undefined,
  interrupt: AbortSignal,
): Promise<Comparison | null> {
  const contenders = sources.map((source) => ({ ...labelOf(source), source }));
  const outcome = await runComparison(contenders, settings, {
    examine: ({ name, source }) => {
      const notice = `Analysing ${name}. Ctrl-C stops.`;
      const timer = setTimeout(printNotice, QUIET_MILLISECONDS, notice);
      return examine(source, settings, interrupt).finally(() => clearTimeout(timer));
    },
    sample: (examined, job) => {
      // A file that may keep state repeats its run only if one thread plays the blocks in order.
      const mayKeepState = examined.some(
        ({ source, figures }) => source.kind === "file" && figures.exact === null,
      );
      return runSimulation(sources, job, interrupt, mayKeepState ? 1 : threads);
    },
  });
  if (outcome?.ok === false) throw new UsageError(outcome.refusal);
  return outcome?.value ?? null;
}
