import { numberGame, type Range, secretProblem } from "@halve/core";
import { rejectProblem } from "@halve/node/terminal";
import { Command, Option } from "commander";
import { examples } from "../help.ts";
import { hostGame } from "../host.ts";
import {
  maxOption,
  minOption,
  rangeFrom,
  type SeedOptions,
  secretNumbersOption,
  seedOption,
} from "../options.ts";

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
