import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

// How far Python has got with loading. This is all of it that a page loads before it is needed.

export interface PythonStatus {
  readonly text: string;
  /** Of the download. Null once that is over. */
  readonly fraction: number | null;
}

let status: PythonStatus | null = null;
const listeners = new Set<(status: PythonStatus | null) => void>();

/** Null when there is nothing to wait for. */
export function setPythonStatus(next: PythonStatus | null): void {
  status = next;
  for (const listener of listeners) listener(status);
}

function watchPythonStatus(listener: (status: PythonStatus | null) => void): () => void {
  listener(status);
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Shown beside whatever is waiting for Python. */
export function PythonLoading(): JSX.Element | null {
  const [status, setStatus] = useState<PythonStatus | null>(null);
  useEffect(() => watchPythonStatus(setStatus), []);
  if (status === null) return null;
  const { text, fraction } = status;
  return (
    <p class="note python-loading">
      <span role="status">{text}</span>
      {fraction !== null && <progress aria-label="Python’s download" value={fraction} />}
    </p>
  );
}
