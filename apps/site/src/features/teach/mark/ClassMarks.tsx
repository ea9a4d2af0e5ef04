import {
  classCsv,
  commonFailures,
  feedbackZip,
  type MarkedStudent,
  outOf,
  remarksOn,
  scoreOf,
} from "@halve/classroom";
import type { Check } from "@halve/classroom/marks";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MarksView } from "../../assignments/MarksView.tsx";
import {
  csvFile,
  Grid,
  type GridRow,
  type Save,
  SaveButton,
  type Sign,
  withLateness,
} from "./Grid.tsx";
import type { MarkingSubject } from "./subjects.ts";

interface DialogProps {
  readonly checks: readonly Check[];
  readonly student: MarkedStudent;
  readonly onClose: () => void;
}

function StudentDialog({ checks, student, onClose }: DialogProps): JSX.Element {
  const { id, work, marks } = student;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={id} onClose={onClose}>
      <div class="stack">
        <div class="found">
          <h3>
            {id}
            {marks.reason === null && `: ${scoreOf(checks, marks)} of ${outOf(checks)}`}
          </h3>
          <button type="button" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </div>
        <MarksView marks={marks} checks={checks} />
        {work.kind === "code" && (
          <details>
            <summary>Read {work.fileName}</summary>
            <pre class="well">{work.source}</pre>
          </details>
        )}
      </div>
    </dialog>
  );
}

interface Props {
  readonly subject: MarkingSubject;
  readonly checks: readonly Check[];
  readonly rows: readonly MarkedStudent[];
  readonly onSave: Save;
}

const PASSED: Sign = { symbol: "✓", words: "passed", tone: "correct" };
const FAILED: Sign = { symbol: "✗", words: "failed", tone: "problem" };
const MOST_FAILURES = 3;

export function ClassMarks({ subject: { id, title }, checks, rows, onSave }: Props): JSX.Element {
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
