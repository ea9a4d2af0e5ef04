import { FileError } from "@halve/node/guard";
import { exitCodes, runCommand, UsageError } from "@halve/node/terminal";
import { CommanderError } from "commander";
import { createProgram } from "./program.ts";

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
