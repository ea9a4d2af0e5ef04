import { once } from "node:events";
import type { Line, Tone } from "@halve/core";
import picocolors from "picocolors";
import { paragraph } from "./layout.ts";

// picocolors' own test would also colour a pipe when CI or FORCE_COLOR is set.
const wantsColour =
  process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
const colours = picocolors.createColors(wantsColour);

const paints: Readonly<Record<Tone, (text: string) => string>> = {
  low: colours.cyan,
  high: colours.magenta,
  correct: colours.green,
  heading: colours.bold,
  problem: colours.red,
  plain: (text) => text,
};

/** A terminal would break a long line inside a word. A pipe has no width, and gets it whole. */
function fitTo({ columns }: NodeJS.WriteStream, text: string): string {
  return columns ? paragraph(text, columns) : text;
}

/** A line as core gives it, or just the text of a plain one. */
export type Printable = Line | string;

export function printLines(lines: readonly Printable[]): void {
  if (lines.length === 0) return;
  const painted = lines.map((line) =>
    typeof line === "string"
      ? fitTo(process.stdout, line)
      : paints[line.tone](fitTo(process.stdout, line.text)),
  );
  process.stdout.write(`${painted.join("\n")}\n`);
}

/**
 * Waits while the reader is behind. A loop that prints without end must call this: it also gives
 * Node its chance to report a closed pipe.
 */
export async function waitForReader(): Promise<void> {
  const { stdout } = process;
  if (stdout.writableNeedDrain || stdout.errored) await once(stdout, "drain");
}

export function printJson(result: object): void {
  process.stdout.write(`${JSON.stringify(result)}\n`);
}

export function printNotice(text: string): void {
  process.stderr.write(`${fitTo(process.stderr, text)}\n`);
}
