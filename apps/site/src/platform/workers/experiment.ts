import {
  type Analysis,
  analyze,
  type Comparison,
  type ComparisonSettings,
  type ExactFigures,
  exactFigures,
  formatCount,
  type Histogram,
  type MeanSoFar,
  type RunningMeans,
  runningMeans,
  type Strategy,
  sizeOf,
  workProblem,
} from "@halve/core";
import {
  findingsOf,
  runComparison,
  type StrategyFindings,
  type StrategyLabel,
} from "@halve/core/analysis";

export interface Contender extends StrategyLabel {
  readonly strategy: Strategy;
}

/** What the charts need to know of a strategy, beyond its row in the comparison. */
export interface Detail extends Partial<Pick<Analysis, "costs" | "distribution">> {
  /** Why there are no `costs`. */
  readonly reason?: string;
  readonly points: readonly MeanSoFar[];
}

export interface Experiment {
  readonly comparison: Comparison;
  /** By strategy id. */
  readonly details: Readonly<Record<string, Detail>>;
}

const MOST_CHARTED_SECRETS = 100_000;
/** How much of the progress bar exact analysis gets, when trials follow it. */
const ANALYSIS_SHARE = 0.1;

type Chart = Omit<Detail, "points">;

function analyzeForCharts(
  strategy: Strategy,
  { range, weights }: ComparisonSettings,
): { figures: ExactFigures; chart: Chart } {
  const byItself = (): ExactFigures => exactFigures(strategy, range, weights);
  if (sizeOf(range) > MOST_CHARTED_SECRETS) {
    const reason = `The lab charts at most ${formatCount(MOST_CHARTED_SECRETS)} secrets.`;
    return { figures: byItself(), chart: { reason } };
  }
  const result = analyze(strategy, range, weights);
  if (!result.ok) return { figures: byItself(), chart: { reason: result.reason } };
  const { mean, worst, costs, distribution } = result.analysis;
  // No formula covers weights, so asking for the figures would repeat the analysis.
  const figures = weights ? { exact: { mean, worst } } : byItself();
  return { figures, chart: { costs, distribution } };
}

/** All that one run of the lab computes. It needs neither a worker nor a page. */
export async function runExperiment(
  contenders: readonly Contender[],
  settings: ComparisonSettings,
  onProgress: (fraction: number) => void = () => {},
): Promise<Experiment> {
  const { range, trials } = settings;
  const share = trials === null ? 1 : ANALYSIS_SHARE;
  // Estimating a strategy's work plays it, which would move on a reader's state or Math.random.
  // So that is left out where the job is small enough even if every game is as long as can be.
  const longestGame = sizeOf(range);
  const isSurelySmall = workProblem(trials ?? 0, contenders.length * longestGame) === null;
  const charts: Chart[] = [];
  let samples: readonly RunningMeans[] = [];

  const outcome = await runComparison(contenders, settings, {
    examine({ strategy }, index): StrategyFindings {
      onProgress((share * index) / contenders.length);
      const { figures, chart } = analyzeForCharts(strategy, settings);
      charts.push(chart);
      if (isSurelySmall) return { figures, guessesPerTrial: longestGame };
      return findingsOf(strategy, range, figures);
    },
    sample(examined, job): Histogram[] {
      const strategies = examined.map(({ strategy }) => strategy);
      samples = runningMeans(strategies, job, {
        onProgress: (trialsDone) => onProgress(share + ((1 - share) * trialsDone) / job.trials),
      });
      return samples.map(({ histogram }) => histogram);
    },
  });
  if (!outcome?.ok) throw new RangeError(outcome?.refusal);

  const details = contenders.map(({ id }, index): [string, Detail] => [
    id,
    { ...charts[index], points: samples[index]?.points ?? [] },
  ]);
  return { comparison: outcome.value, details: Object.fromEntries(details) };
}
