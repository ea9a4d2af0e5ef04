import { CommandError, exitCodes } from "./exit.ts";
import { printNotice } from "./output.ts";

/** Windows says EOF for a closed pipe, and a shell that joins commands by sockets gives the last two. */
const CLOSED = ["EPIPE", "EOF", "ENOTCONN", "ECONNRESET"];

/** A reader that has seen enough, such as `head`, closes the pipe. That is no failure. */
function leaveOnWriteError(error: NodeJS.ErrnoException): never {
  if (CLOSED.includes(error.code ?? "")) process.exit();
  printNotice(`error: The output could not be written (${error.message}).`);
  process.exit(exitCodes.badUsage);
}

/** Runs the whole of a command, and turns a `CommandError` into its message and exit code. */
export async function runCommand(command: () => void | Promise<void>): Promise<void> {
  process.stdout.on("error", leaveOnWriteError);
  // With stderr gone there is nowhere to report to, and the results can still be delivered.
  process.stderr.on("error", () => {});
  try {
    await command();
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    printNotice(`error: ${error.message}`);
    process.exitCode = error.exitCode;
  }
}
