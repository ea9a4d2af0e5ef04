import {
  commonFailures,
  feedbackText,
  type MarkedStudent,
  outOf,
  printable,
  remarksOn,
  scoreOf,
} from "@halve/classroom";
import type { Check } from "@halve/classroom/marks";
import { countOf } from "@halve/core";
import { layOutTable, paragraph } from "@halve/node/terminal";

const indented = (text: string): string => paragraph(text.replace(/^/gm, "    "));

function rowsOf(checks: readonly Check[], students: readonly MarkedStudent[]): string[] {
  const width = Math.max(...students.map(({ id }) => id.length));
  return students.flatMap((student) => {
    const { id, isLate, marks } = student;
    const score = marks.reason === null ? scoreOf(checks, marks) : "-";
    const failed = marks.checks.filter(({ passed }) => !passed).map(({ name }) => name);
    const hasFailures = marks.reason === null && failed.length > 0;
    return [
      `${id.padEnd(width)}  ${String(score).padStart(3)}${isLate ? "  late" : ""}`,
      ...(hasFailures ? [indented(`Failed: ${failed.join("; ")}`)] : []),
      ...remarksOn(student).map(indented),
    ];
  });
}

/** A table of the class, or the whole feedback if there is only one student. */
export function describeClass(
  title: string,
  checks: readonly Check[],
  students: readonly MarkedStudent[],
): string {
  const [only, second] = students;
  if (only !== undefined && second === undefined) return feedbackText(title, checks, only);
  const failures = commonFailures(checks, students).map(({ name, failed, of }) => [
    name,
    `${failed} of ${of}`,
  ]);
  const lines = [
    `${title}: ${countOf(students.length, "student")}, marked out of ${outOf(checks)}`,
    "",
    ...rowsOf(checks, students),
    ...(failures.length > 0 ? ["", ...layOutTable([["Check", "Failed by"], ...failures])] : []),
  ];
  return `${printable(lines.join("\n"))}\n`;
}
