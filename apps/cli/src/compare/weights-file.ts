// Reads the file of `--weights`, and asks which column is meant where that is in doubt.
import { createReadStream } from "node:fs";
import type { Preview, PreviewColumn } from "@halve/classroom/picks";
import { optimalProblem, type Range, sizeOf, type Weights } from "@halve/core";
import { fileSizeProblem } from "@halve/core/input";
import { accepted, type Result, refused } from "@halve/core/result";
import { explainReadError } from "@halve/node/files";
import { rejectProblem, UsageError } from "@halve/node/terminal";

function sampleLine({ letter, heading, samples }: PreviewColumn): string {
  return `  ${letter}  ${heading && `${heading}: `}${samples.join(", ")}`;
}

/** A few values of each column, and the ways to say which to read. */
function columnQuestion(preview: Preview): string {
  const [first = "A", second] = preview
    .filter(({ hasNumbers }) => hasNumbers)
    .map(({ key }) => key);
  const answers = [[`${first},none`, `${first} holds one pick a row, with no counts`]];
  if (second !== undefined) {
    answers.push(
      [`${second},none`, `${second} does`],
      [`${first},${second}`, `${first} holds numbers, and ${second} how often each was picked`],
    );
    if (preview.every(({ heading, hasNumbers }) => heading === "" && hasNumbers))
      answers.push(["all", "every number is a pick"]);
  }
  return [
    ...preview.map(sampleLine),
    "Say which to read:",
    ...answers.map(([answer = "", meaning]) => `  --column ${answer.padEnd(7)} if ${meaning}`),
  ].join("\n");
}

interface WeightsFile {
  readonly weights: Weights;
  /** A sentence on how the file was read. */
  readonly account: string;
}

/** Standard input is not opened by name, which fails on Windows and where it is a socket. */
const STANDARD_INPUT_NAMES = ["-", "/dev/stdin"];

/** The file's bytes, or why they are not to be had. A pipe's size is known only by reading it. */
async function contentsOf(path: string): Promise<Result<Uint8Array>> {
  const source = STANDARD_INPUT_NAMES.includes(path) ? process.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of source) {
      chunks.push(chunk);
      size += chunk.length;
      const problem = fileSizeProblem(size);
      if (problem !== null) return refused(problem);
    }
    return accepted(Buffer.concat(chunks));
  } catch (error) {
    return refused(explainReadError(error));
  }
}

export async function readWeightsFile(
  path: string,
  range: Range,
  column?: string,
): Promise<WeightsFile> {
  rejectProblem(optimalProblem(sizeOf(range)));
  const name = STANDARD_INPUT_NAMES.includes(path) ? "standard input" : path;
  const contents = await contentsOf(path);
  if (!contents.ok) throw new UsageError(`${name}: ${contents.refusal}`);
  // Imported here, so that only a run with weights waits for the CSV reader to load.
  const { readPicks } = await import("@halve/classroom/picks");
  const reading = readPicks(contents.value, range, column);
  if (!reading.ok) {
    const advice = reading.needsColumn ? `\n${columnQuestion(reading.preview)}` : "";
    throw new UsageError(`${name}: ${reading.problem}${advice}`);
  }
  return { weights: reading.weights, account: `Weights from ${name}: ${reading.description}.` };
}
