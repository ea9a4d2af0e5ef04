import type { ComponentChildren, JSX } from "preact";
import "./lesson.css";

interface Props {
  readonly question: string;
  /** The answer to listen for. */
  readonly children?: ComponentChildren;
}

/** A question to put to the class. Its answer is in plain view, so that it prints. */
export function Ask({ question, children }: Props): JSX.Element {
  return (
    <div class="lesson-question">
      <p>
        <strong>Ask: {question}</strong>
      </p>
      {children}
    </div>
  );
}
