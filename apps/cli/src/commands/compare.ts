import { type Range, trialsProblem } from "@halve/core";
import {
  printJson,
  printLines,
  printNotice,
  rejectProblem,
  UsageError,
  watchForInterrupt,
} from "@halve/node/terminal";
import { Command, Option } from "commander";
import { comparisonCsv, describeComparison } from "../compare/report.ts";
import { compareSources, sourcesFor } from "../compare/run.ts";
import type { WeightsFile } from "../compare/weights-file.ts";
import {
  examples,
  maxOption,
  minOption,
  parseWholeNumber,
  rangeFrom,
  type SeedOptions,
  seedOption,
  strategyIds,
  threadsOption,
} from "../options.ts";

interface CompareOptions extends Range, SeedOptions {
  readonly trials?: number;
  readonly threads?: number;
  readonly weights?: string;
  readonly column?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

function parseTrials(text: string): number {
  const trials = parseWholeNumber(text);
  rejectProblem(trialsProblem(trials));
  return trials;
}

async function weightsFrom(
  { weights, column }: CompareOptions,
  range: Range,
): Promise<WeightsFile | null> {
  if (weights !== undefined) {
    // Imported here, so that only a run with weights waits for the CSV reader to load.
    const { readWeightsFile } = await import("../compare/weights-file.ts");
    return readWeightsFile(weights, range, column);
  }
  if (column === undefined) return null;
  throw new UsageError("--column names a column of a file, so it needs --weights FILE.");
}

async function compare(named: readonly string[], options: CompareOptions): Promise<void> {
  const { seed, trials = null, threads } = options;
  const range = rangeFrom(options);
  const file = await weightsFrom(options, range);
  const sources = sourcesFor(named, file?.weights);
  if (file && (options.json || options.csv)) printNotice(file.account);
  const settings = { range, seed, trials, weights: file?.weights };
  const interrupt = watchForInterrupt();
  const comparison = await compareSources(sources, settings, threads, interrupt);
  if (comparison === null) printNotice(`The run was stopped. Its seed was ${seed}.`);
  else if (options.json) printJson(comparison);
  else if (options.csv) process.stdout.write(await comparisonCsv(comparison));
  else printLines(describeComparison(comparison, file?.account));
}

export function compareCommand(): Command {
  return new Command("compare")
    .summary("compare strategies, exactly and by sampling")
    .description("compare how many guesses strategies take, exactly and by sampling")
    .argument(
      "[strategies...]",
      `${strategyIds.join(", ")}, or your own .ts, .js, .mjs or .py file (default: the four classics)`,
    )
    .addOption(minOption())
    .addOption(maxOption())
    .option(
      "--weights <file>",
      "weigh the secrets by a file of picks (- for stdin), and add optimal",
    )
    .option("--column <column>", "its picks and counts: B, A,B or B,none")
    .option("--trials <number>", "also play this many games with each strategy", parseTrials)
    .addOption(seedOption())
    .addOption(threadsOption())
    .option("--json", "print one JSON object")
    .addOption(new Option("--csv", "print a table for a spreadsheet").conflicts("json"))
    .addHelpText(
      "after",
      examples({
        "halve compare": "get exact figures for 1 to 100",
        "halve compare --trials 1e6": "see samples settle on them",
        "halve compare binary galloping --max 1e9": "search a billion numbers",
        "halve compare binary mine.ts --csv": "measure your own strategy",
        "halve compare --weights class.csv": "find what wins on real picks",
      }),
    )
    .action(compare);
}
