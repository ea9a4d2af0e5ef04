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

/** Shown beside whatever is waiting for Python. */
export function PythonLoading(): JSX.Element | null {
  const [shown, show] = useState<PythonStatus | null>(null);
  useEffect(() => {
    show(status);
    listeners.add(show);
    return () => listeners.delete(show);
  }, []);
  if (shown === null) return null;
  const { text, fraction } = shown;
  return (
    <p class="note python-loading">
      <span role="status">{text}</span>
      {fraction !== null && <progress aria-label="Python’s download" value={fraction} />}
    </p>
  );
}
