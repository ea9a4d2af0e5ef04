import { strToU8, zipSync } from "fflate";
import type { Check, CheckResult, Transcript } from "../marks/index.ts";
import { printable } from "../printable.ts";
import { type MarkedStudent, outOf, pointsWon, remarksOn, scoreOf } from "./scores.ts";

const LINES_BEFORE_FAULT = 8;
const LONGEST_FILE_NAME = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** The first wrong line, marked, and what led up to it. */
function excerptOf({ lines, wrongAt }: Transcript): string[] {
  const texts = lines.map(({ text, typed }) => (typed === null ? text : `${text}[${typed}]`));
  const start = Math.max(0, wrongAt - LINES_BEFORE_FAULT);
  return [
    ...(start > 0 ? ["  ..."] : []),
    ...texts.slice(start, wrongAt).map((text) => `  ${text}`),
    `> ${texts[wrongAt] ?? "(nothing more was printed)"}`,
  ];
}

export function explainFailure({ message, transcript }: CheckResult): string {
  const run =
    transcript === null ? [] : ["The run, with what was typed in [ ]:", ...excerptOf(transcript)];
  return printable([message, ...run].join("\n"));
}

/** What to hand back to one student. `title` names the assignment. */
export function feedbackText(
  title: string,
  checks: readonly Check[],
  student: MarkedStudent,
): string {
  const { id, marks } = student;
  const won = pointsWon(checks, marks);
  const results = marks.checks.map((result, index) => {
    const heading = `${result.name} (${won[index]} of ${checks[index]?.points})`;
    if (result.passed) return `Passed: ${heading}`;
    return `Failed: ${heading}\n${explainFailure(result).replace(/^/gm, "    ")}`;
  });
  const lines = [
    `${title}: ${id}`,
    ...(marks.reason === null ? [`Score: ${scoreOf(checks, marks)} of ${outOf(checks)}`] : []),
    ...remarksOn(student),
    ...(marks.reason === null ? ["", ...results] : []),
  ];
  return `${printable(lines.join("\n"))}\n`;
}

/** A name that any system can unpack, and that differs from those taken in more than its case. */
function fileNameFor(id: string, taken: Set<string>): string {
  const plain = [...id.replace(/[^\p{L}\p{M}\p{N} _-]/gu, "_")]
    .slice(0, LONGEST_FILE_NAME)
    .join("");
  const stem = WINDOWS_DEVICE.test(plain) ? `${plain}_` : plain;
  let name = `${stem}.txt`;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem} (${copy}).txt`;
  taken.add(name.toLowerCase());
  return name;
}

/** A zip with a text file for each student. */
export function feedbackZip(
  title: string,
  checks: readonly Check[],
  students: readonly MarkedStudent[],
): Uint8Array<ArrayBuffer> {
  const taken = new Set<string>();
  const files = students.map((student) => [
    fileNameFor(student.id, taken),
    strToU8(feedbackText(title, checks, student)),
  ]);
  return new Uint8Array(zipSync(Object.fromEntries(files)));
}
