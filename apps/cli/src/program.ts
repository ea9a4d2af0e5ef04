import { readFileSync } from "node:fs";
import { printNotice } from "@halve/node/terminal";
import { Command } from "commander";
import { checkCommand } from "./commands/check.ts";
import { compareCommand } from "./commands/compare.ts";
import { exercisesCommand } from "./commands/exercises.ts";
import { hiderCommand } from "./commands/hider.ts";
import { lettersCommand } from "./commands/letters.ts";
import { markCommand } from "./commands/mark.ts";
import { numberCommand } from "./commands/number.ts";
import { pointsCommand } from "./commands/points.ts";
import { solveCommand } from "./commands/solve.ts";
import { traceCommand } from "./commands/trace.ts";
import { trialsCommand } from "./commands/trials.ts";
import { examples } from "./help.ts";

const commands: readonly (() => Command)[] = [
  lettersCommand,
  pointsCommand,
  trialsCommand,
  numberCommand,
  solveCommand,
  traceCommand,
  compareCommand,
  exercisesCommand,
  checkCommand,
  markCommand,
  hiderCommand,
];

function readManifest(): { version: string; description: string } {
  return JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8"));
}

export function createProgram(): Command {
  const { version, description } = readManifest();
  const program = new Command("halve")
    .description(`${description}.`)
    .version(version)
    // This hands a command its words untouched, and `check` needs to see its `--`.
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (text) => printNotice(text.trimEnd()) })
    .addHelpText(
      "after",
      examples({
        "halve number": "guess a number from 1 to 100",
        "halve trace binary 42": "watch binary search find 42",
        "halve trials": "let four strategies compete",
        "halve compare": "see their exact figures",
        "halve exercises": "write a search, and have it marked",
        "halve check mine.ts": "check a strategy of your own",
        "halve mark guesser class.zip": "mark a whole class",
        "halve letters --help": "see one command's options",
      }),
    );
  for (const createCommand of commands) {
    const command = createCommand().copyInheritedSettings(program);
    command.showHelpAfterError(`Run "halve ${command.name()} --help" for examples.`);
    program.addCommand(command);
  }
  return program.showHelpAfterError('Run "halve --help" for the commands.');
}
