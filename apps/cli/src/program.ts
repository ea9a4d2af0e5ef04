import { readFileSync } from "node:fs";
import { FileError } from "@halve/node/files";
import { exitCodes, printNotice, runCommand, UsageError } from "@halve/node/terminal";
import { Command, CommanderError } from "commander";
import { checkCommand } from "./commands/check.ts";
import { compareCommand } from "./commands/compare.ts";
import { exercisesCommand } from "./commands/exercises.ts";
import {
  lettersCommand,
  numberCommand,
  pointsCommand,
  solveCommand,
  trialsCommand,
} from "./commands/games.ts";
import { hiderCommand } from "./commands/hider.ts";
import { markCommand } from "./commands/mark.ts";
import { traceCommand } from "./commands/trace.ts";
import { examples } from "./options.ts";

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

/** Does what the words after `halve` ask for, and sets the exit code. */
export function runHalve(typed: readonly string[]): Promise<void> {
  return runCommand(async () => {
    try {
      await createProgram().parseAsync(typed.length > 0 ? typed : ["--help"], { from: "user" });
    } catch (error) {
      if (error instanceof FileError) throw new UsageError(error.message);
      if (!(error instanceof CommanderError)) throw error;
      // Commander has printed its own message.
      process.exitCode = error.exitCode === 0 ? exitCodes.success : exitCodes.badUsage;
    }
  });
}
