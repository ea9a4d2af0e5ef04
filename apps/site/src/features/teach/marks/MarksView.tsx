import type { CheckResult, Marks } from "@halve/classroom/marks";
import type { JSX } from "preact";
import { TranscriptView } from "./TranscriptView.tsx";
import "./marks.css";

interface Props {
  readonly marks: Marks;
  /** What each check is worth, in order. */
  readonly points?: readonly number[];
}

interface RowProps {
  readonly check: CheckResult;
  readonly worth: number | undefined;
  readonly isOpen: boolean;
}

function CheckRow({ check, worth, isOpen }: RowProps): JSX.Element {
  const { name, passed, message, transcript } = check;
  return (
    <li data-tone={passed ? "correct" : "problem"}>
      <span class="marked" role="img" aria-label={passed ? "Passed:" : "Failed:"}>
        {passed ? "✓" : "✗"}
      </span>
      <span class="name">{name}</span>
      {worth !== undefined && (
        <span class="note">
          {passed ? worth : 0} of {worth}
        </span>
      )}
      {!passed && <p class="why">{message}</p>}
      {transcript && (
        <details class="why" open={isOpen}>
          <summary>The run that showed it</summary>
          <TranscriptView transcript={transcript} />
        </details>
      )}
    </li>
  );
}

/** One student's checks. Of the transcripts, only the first starts unfolded. */
export function MarksView({ marks: { checks, reason, flag }, points }: Props): JSX.Element {
  if (reason !== null) {
    return (
      <div class="marks">
        <p class="remark" data-tone="problem">
          <span class="marked">It could not be marked.</span> {reason}
        </p>
      </div>
    );
  }
  const firstShown = checks.find(({ transcript }) => transcript !== null);
  return (
    <div class="marks">
      {flag !== null && (
        <p class="remark" data-tone="high">
          {flag}
        </p>
      )}
      <ol>
        {checks.map((check, at) => (
          <CheckRow
            key={check.name}
            check={check}
            worth={points?.[at]}
            isOpen={check === firstShown}
          />
        ))}
      </ol>
    </div>
  );
}
