import {
  type CatalogEntry,
  type LettersSetup,
  type LettersStage,
  lettersGame,
  numberGame,
  type PointsSetup,
  pointsGame,
  type Range,
  readWholeNumber,
  secretProblem,
  solveGame,
  type TrialsSetup,
  trialsGame,
} from "@halve/core";
import { rejectProblem } from "@halve/node/terminal";
import { Command, InvalidArgumentError, Option } from "commander";
import { hostGame } from "../host.ts";
import {
  examples,
  maxOption,
  minOption,
  parseLetters,
  parseStrategy,
  rangeFrom,
  type SeedOptions,
  secretNumbersOption,
  seedOption,
  strategyIds,
  valueOrError,
} from "../options.ts";

const stages: readonly LettersStage[] = [1, 2, 3, 4];
const requestStage = "Please choose stage 1, 2, 3 or 4.";

function parseStage(text: string): LettersStage {
  const wanted = valueOrError(readWholeNumber(text), requestStage);
  const stage = stages.find((known) => known === wanted);
  if (stage === undefined) throw new InvalidArgumentError(requestStage);
  return stage;
}

export function lettersCommand(): Command {
  return new Command("letters")
    .description("guess a secret letter from a to z")
    .option(
      "--stage <1-4>",
      "1 is one round, 2 adds its stats, 3 playing again, 4 the summary (default: 4)",
      parseStage,
    )
    .addOption(seedOption())
    .option("--secrets <letters>", "fix the first rounds' secrets", parseLetters)
    .addHelpText(
      "after",
      examples({
        "halve letters": "play the whole game",
        "halve letters --stage 1": "play one round, without stats",
        "halve letters --secrets c,e": "hide c, then e",
      }),
    )
    .action((setup: LettersSetup) => hostGame(lettersGame, setup));
}

export function pointsCommand(): Command {
  return new Command("points")
    .description("score points with one guess a round")
    .addOption(seedOption())
    .addOption(secretNumbersOption())
    .addHelpText(
      "after",
      examples({
        "halve points": "pick a range, then guess once",
        "halve points --secrets 17,8": "hide 17, then 8",
      }),
    )
    .action((setup: PointsSetup) => hostGame(pointsGame, setup));
}

export function trialsCommand(): Command {
  return new Command("trials")
    .description("let four strategies play many games")
    .addOption(seedOption())
    .addHelpText(
      "after",
      examples({
        "halve trials": "be asked how many games to play",
        "echo 100000 | halve trials --seed 7": "get the same table every time",
      }),
    )
    .action((setup: TrialsSetup) => hostGame(trialsGame, setup));
}

interface NumberOptions extends Range, SeedOptions {
  readonly secrets?: readonly number[];
  readonly adversary?: boolean;
}

function playNumber(options: NumberOptions): Promise<void> {
  const { seed, secrets = [], adversary } = options;
  const range = rangeFrom(options);
  for (const secret of secrets) rejectProblem(secretProblem(secret, range));
  return hostGame(numberGame, { seed, range, secrets, adversary });
}

export function numberCommand(): Command {
  return new Command("number")
    .description("guess a number, then review your guesses")
    .addOption(minOption())
    .addOption(maxOption())
    .addOption(seedOption())
    .addOption(secretNumbersOption())
    .addOption(
      new Option("--adversary", "no secret: each answer keeps the larger side").conflicts(
        "secrets",
      ),
    )
    .addHelpText(
      "after",
      examples({
        "halve number": "guess from 1 to 100",
        "halve number --min -50 --max 50": "choose the range",
        "halve number --adversary": "play with no luck at all",
      }),
    )
    .action(playNumber);
}

interface SolveOptions extends Range, SeedOptions {
  readonly strategy?: CatalogEntry;
}

function playSolve(options: SolveOptions): Promise<void> {
  const { seed, strategy } = options;
  return hostGame(solveGame, { seed, range: rangeFrom(options), strategy: strategy?.id });
}

export function solveCommand(): Command {
  return new Command("solve")
    .description("think of a number, and a strategy guesses it")
    .addOption(minOption())
    .addOption(maxOption())
    .option("--strategy <id>", `${strategyIds.join(", ")} (default: binary)`, parseStrategy)
    .addOption(seedOption())
    .addHelpText(
      "after",
      examples({
        "halve solve": "answer binary search's questions",
        "halve solve --max 1,000,000": "be found out in 20 guesses at most",
        "halve solve --strategy by-ten": "face a slower strategy",
      }),
    )
    .action(playSolve);
}
