import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type PythonStatus, watchPythonStatus } from "./status.ts";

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
