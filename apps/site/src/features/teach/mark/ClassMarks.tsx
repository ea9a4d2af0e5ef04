import {
  classCsv,
  commonFailures,
  feedbackZip,
  type MarkedStudent,
  outOf,
  remarksOn,
  scoreOf,
} from "@halve/classroom";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Grid, type GridRow, type Sign, withLateness } from "./Grid.tsx";
import { csvFile, type Save, SaveButton } from "./SaveButton.tsx";
import { StudentDialog } from "./StudentDialog.tsx";
import type { Subject } from "./subjects.ts";
import { useChecks } from "./use-checks.ts";

interface Props {
  readonly subject: Subject;
  readonly rows: readonly MarkedStudent[];
  readonly onSave: Save;
}

const PASSED: Sign = { symbol: "✓", words: "passed", tone: "correct" };
const FAILED: Sign = { symbol: "✗", words: "failed", tone: "problem" };
const MOST_FAILURES = 3;

export function ClassMarks({ subject: { id, title }, rows, onSave }: Props): JSX.Element {
  const [checks] = useChecks(id);
  const [opened, setOpened] = useState<MarkedStudent | null>(null);
  const failures = commonFailures(checks, rows).slice(0, MOST_FAILURES);

  const gridRowOf = (student: MarkedStudent): GridRow => {
    const { marks, isLate } = student;
    const signs = marks.checks.map(({ passed }) => (passed ? PASSED : FAILED));
    return {
      name: (
        <button type="button" aria-haspopup="dialog" onClick={() => setOpened(student)}>
          {student.id}
        </button>
      ),
      remarks: withLateness(isLate, remarksOn(student)),
      result: marks.reason === null ? { total: String(scoreOf(checks, marks)), signs } : null,
    };
  };
  const marksFile = (): File => csvFile(`${id}-marks`, classCsv(checks, rows));
  const feedbackFile = (): File =>
    new File([feedbackZip(title, checks, rows)], `${id}-feedback.zip`, { type: "application/zip" });

  return (
    <>
      {onSave && failures.length > 0 && (
        <div class="failures">
          <h3>Most often failed</h3>
          <ol>
            {failures.map(({ name, failed, of, example }) => (
              <li key={name}>
                <strong>{name}</strong>: failed by {failed} of {of}
                <p>{example}</p>
              </li>
            ))}
          </ol>
        </div>
      )}
      <div class="row">
        <SaveButton label="Download the marks (CSV)" file={marksFile} onSave={onSave} />
        <SaveButton label="Download feedback (zip)" file={feedbackFile} onSave={onSave} />
      </div>
      <Grid
        caption="Students by checks"
        hint="Choose a name to see what went wrong."
        totalName={`Out of ${outOf(checks)}`}
        columns={checks.map(({ name }) => name)}
        rows={rows.map(gridRowOf)}
      />
      {opened && <StudentDialog checks={checks} student={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
