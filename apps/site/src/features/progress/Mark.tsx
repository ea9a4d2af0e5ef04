import type { TaskStatus } from "./task.ts";
import "./progress.css";

/** An empty ring, a half-filled one or a tick, so that colour is never the only signal. */
export function Mark({ status }: { readonly status: TaskStatus }): JSX.Element {
  return (
    <svg class="progress-mark" data-status={status} viewBox="0 0 16 16" aria-hidden="true">
      <circle cx="8" cy="8" r="7" />
      {status === "begun" && <path class="half" d="M8 1a7 7 0 0 0 0 14z" />}
      {status === "finished" && <path class="tick" d="M4.5 8.3l2.4 2.4 4.6-5.2" />}
    </svg>
  );
}
