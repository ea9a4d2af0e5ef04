import { addAbortSignal } from "node:stream";
import { UsageError } from "@halve/node/terminal";
import { linesOf } from "./lines.ts";

async function* standardInput(interrupt: AbortSignal): AsyncGenerator<string, void> {
  try {
    yield* addAbortSignal(interrupt, process.stdin.setEncoding("utf8"));
  } catch (error) {
    if (interrupt.aborted) return;
    throw new UsageError(`The input could not be read (${(error as Error).message}).`);
  }
}

/** Asks questions on standard output, and reads their answers from standard input. */
export class Prompter {
  private readonly interrupt: AbortSignal;
  private readonly lines: AsyncGenerator<string, void>;

  constructor(interrupt: AbortSignal) {
    this.interrupt = interrupt;
    this.lines = linesOf(standardInput(interrupt));
  }

  /** The next line, or null once the input has ended or Ctrl-C was pressed. */
  async ask(prompt: string): Promise<string | null> {
    process.stdout.write(prompt);
    const next = await this.lines.next();
    if (next.done || this.interrupt.aborted) {
      process.stdout.write("\n");
      return null;
    }
    // A terminal shows what is typed. Echoing piped lines makes both read the same.
    if (!process.stdin.isTTY) process.stdout.write(`${next.value}\n`);
    return next.value;
  }

  /** Lets go of the input, which would otherwise keep the process alive. */
  async close(): Promise<void> {
    await this.lines.return();
  }
}
