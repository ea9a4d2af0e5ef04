import {
  describeGuesserReport,
  formatCount,
  type GuesserReport,
  type Line,
  type Range,
} from "@halve/core";
import { defaultGuessLimit } from "@halve/core/check";
import {
  defaultPatience,
  describeProgramReport,
  MOST_SECRETS,
  type Rules,
} from "@halve/judge/programs";
import { withGuard } from "@halve/node/guard";
import {
  exitCodes,
  printJson,
  printLines,
  printNotice,
  UsageError,
  watchForInterrupt,
} from "@halve/node/terminal";
import { type Command, InvalidArgumentError, Option } from "commander";
import { checkFile } from "../check/check-file.ts";
import { runProgramCheck } from "../check/check-program.ts";
import { CheckCommand, type CommandLine, languageOfProgram } from "../check/command-line.ts";
import { PYTHON } from "../check/misplaced-program.ts";
import { checkExercise } from "../exercises/check-exercise.ts";
import { CHECK_EXAMPLE } from "../exercises/find.ts";
import { examples, maxOption, minOption, parseWholeNumber, rangeFrom } from "../options.ts";

const PROGRAM_EXAMPLE = `halve check ${PYTHON} guess.py`;
const SAMPLE_EXAMPLE = `halve check --sample 10 ${PYTHON} guess.py`;
const PROTOCOL = `
A first word with none of those endings starts a COMMAND, and all that follows
is the program's own. So give Halve's options first.

A program prints one whole number a line, and flushes it. It then reads "lower"
(the secret is lower), "higher" or "correct", after which it exits. Nothing is
sent first. The range is in HALVE_MIN and HALVE_MAX.`;

interface CheckOptions extends Range {
  readonly exercise?: string;
  readonly limit?: number;
  readonly sample?: number;
  readonly json?: boolean;
}

function parseLimit(text: string): number {
  const limit = parseWholeNumber(text);
  if (limit >= 1) return limit;
  throw new InvalidArgumentError("Please allow at least 1 guess.");
}

function parseSample(text: string): number {
  const size = parseWholeNumber(text);
  if (size >= 1 && size <= MOST_SECRETS) return size;
  throw new InvalidArgumentError(`Please try from 1 to ${formatCount(MOST_SECRETS)} secrets.`);
}

/** A strategy file's path, or a program's command line. */
function subjectOf(
  files: readonly string[],
  programWords: readonly string[],
): string | CommandLine {
  const [name, ...words] = programWords;
  if (name && files.length === 0) return [name, ...words];
  const [file] = files;
  if (!name && files.length === 1 && file) return file;
  throw new UsageError(
    "Please name either one strategy file (.ts, .js, .mjs or .py) or a program:\n" +
      `  halve check mine.ts\n  ${PROGRAM_EXAMPLE}\n` +
      `To have an exercise marked:\n  ${CHECK_EXAMPLE}`,
  );
}

async function check(files: string[], options: CheckOptions, command: CheckCommand): Promise<void> {
  if (options.exercise !== undefined) {
    return checkExercise(options.exercise, [...files, ...command.programWords], options);
  }
  const subject = subjectOf(files, command.programWords);
  const range = rangeFrom(options);
  const { limit = defaultGuessLimit(range), sample, json } = options;
  if (sample !== undefined && typeof subject === "string") {
    throw new UsageError(`--sample is for a program, as in:\n  ${SAMPLE_EXAMPLE}`);
  }
  const interrupt = watchForInterrupt();

  const show = <Report extends GuesserReport>(
    report: Report | null,
    describe: (report: Report) => Line[],
  ): void => {
    if (report?.verdict === "wrong") process.exitCode = exitCodes.failedCheck;
    if (report === null) printNotice("The check was stopped.");
    else if (json) printJson({ version: 1, ...report, limit });
    else printLines(describe(report));
  };

  if (typeof subject === "string") {
    const report = withGuard((ask) => checkFile(ask, subject, range, limit), { signal: interrupt });
    show(await report, describeGuesserReport);
  } else {
    const language = languageOfProgram(subject);
    const rules: Rules = { range, limit, patience: defaultPatience, language, sample };
    show(await runProgramCheck(subject, rules, interrupt), describeProgramReport);
  }
}

export function checkCommand(): Command {
  return new CheckCommand("check")
    .summary("check an exercise, a strategy, or a program in any language")
    .description(
      "mark an exercise, or judge a strategy or a program, and find the smallest input it fails on",
    )
    .usage(
      "[options] FILE\n       halve check --exercise ID FILE\n       halve check [options] [--] COMMAND [ARG ...]",
    )
    .argument(
      "[FILE...]",
      "one .ts, .js, .mjs or .py file. A strategy is its default export, or in Python its function called strategy",
    )
    .addOption(
      new Option("--exercise <id>", 'mark FILE as one of "halve exercises"').conflicts([
        "min",
        "max",
        "limit",
        "sample",
      ]),
    )
    .addOption(minOption())
    .addOption(maxOption())
    .option(
      "--limit <number>",
      "the most guesses a game may take (default: twice the range's size)",
      parseLimit,
    )
    .option("--sample <number>", "try a program on only so many secrets", parseSample)
    .option("--json", "print one JSON object")
    .addHelpText("after", PROTOCOL)
    .addHelpText(
      "after",
      examples({
        [CHECK_EXAMPLE]: "mark an exercise",
        "halve check mine.ts": "check a strategy module",
        [PROGRAM_EXAMPLE]: "check a program",
        [SAMPLE_EXAMPLE]: "get a quick verdict",
        "halve check --max 1000 --limit 10 ./guess": "check a Kattis solution",
      }),
    )
    .action(check);
}
