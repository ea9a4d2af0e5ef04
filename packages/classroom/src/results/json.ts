import type { Check } from "../marks/index.ts";
import { explainFailure } from "./feedback.ts";
import {
  commonFailures,
  type MarkedStudent,
  outOf,
  pointsWon,
  remarksOn,
  scoreOf,
} from "./scores.ts";

function studentJson(checks: readonly Check[], student: MarkedStudent): object {
  const { id, platformId, isLate, notes, work, marks } = student;
  return {
    id,
    platformId,
    file: work.kind === "none" ? null : work.fileName,
    late: isLate,
    score: scoreOf(checks, marks),
    outOf: outOf(checks),
    reason: marks.reason,
    flag: marks.flag,
    notes,
    checks: marks.checks.map(({ name, passed, message }) => ({ name, passed, message })),
  };
}

/** What `halve mark --json` prints. */
export function classJson(
  assignment: string,
  checks: readonly Check[],
  students: readonly MarkedStudent[],
): object {
  return {
    version: 1,
    assignment,
    checks: checks.map(({ name, points }) => ({ name, points })),
    students: students.map((student) => studentJson(checks, student)),
    commonFailures: commonFailures(checks, students),
  };
}

/** Gradescope's `results.json`. The format is named so that nothing printed is taken for HTML. */
export function gradescopeResults(checks: readonly Check[], student: MarkedStudent): object {
  const { marks } = student;
  const won = pointsWon(checks, marks);
  return {
    score: scoreOf(checks, marks),
    output: remarksOn(student).join("\n"),
    output_format: "text",
    tests: marks.checks.map((result, index) => ({
      name: result.name,
      score: won[index],
      max_score: checks[index]?.points,
      status: result.passed ? "passed" : "failed",
      output: explainFailure(result),
      output_format: "text",
    })),
  };
}
