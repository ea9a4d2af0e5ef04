import { csvOptions } from "@halve/core/analysis";
import papa from "papaparse";
import type { Check } from "../marks/index.ts";
import { printable } from "../printable.ts";
import { type MarkedStudent, outOf, pointsWon, remarksOn, scoreOf } from "./scores.ts";

/** A row for each student. No cell is one that a spreadsheet would run as a formula. */
export function classCsv(checks: readonly Check[], students: readonly MarkedStudent[]): string {
  const names = checks.map(({ name }) => name);
  const header = ["Student", "Platform ID", "Score", "Out of", ...names, "Late", "File", "Notes"];
  const rows = students.map((student) => {
    const { id, platformId, marks, isLate, work } = student;
    // A gradebook would take a 0 and leave the reason behind.
    const ifMarked = (points: number): number | null => (marks.reason === null ? points : null);
    return [
      id,
      platformId,
      ifMarked(scoreOf(checks, marks)),
      outOf(checks),
      ...pointsWon(checks, marks).map(ifMarked),
      isLate ? "late" : "",
      work.kind === "none" ? "" : work.fileName,
      printable(remarksOn(student).join(" ")),
    ];
  });
  return `${papa.unparse([header, ...rows], csvOptions)}\n`;
}
