import { type MarkedStudent, outOf, scoreOf } from "@halve/classroom";
import type { Check } from "@halve/classroom/marks";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MarksView } from "../marks/MarksView.tsx";

interface Props {
  readonly checks: readonly Check[];
  readonly student: MarkedStudent;
  readonly onClose: () => void;
}

export function StudentDialog({ checks, student, onClose }: Props): JSX.Element {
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
        <MarksView marks={marks} points={checks.map(({ points }) => points)} />
        {work.kind === "code" && (
          <details>
            <summary>Read {work.fileName}</summary>
            <pre class="source">{work.source}</pre>
          </details>
        )}
      </div>
    </dialog>
  );
}
