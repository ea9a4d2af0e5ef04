import { script, served } from "virtual:python-runner";
import { Host, STOPPED, type Transport, withTimeout } from "@halve/judge/jobs";
import { connectToFrame } from "../frame.ts";
import type { AskSandbox, Output, SandboxJobs } from "../protocol.ts";
import { downloadPython } from "./download.ts";
import { type PyodideFiles, writeSize } from "./files.ts";
import { setPythonStatus } from "./PythonLoading.tsx";

const FETCHING = `Fetching Python, ${writeSize(served)}. You can go on typing.`;
const NOT_FETCHED =
  "Python could not be loaded. Check your connection and try again: your code is kept.";

type PythonHost = Host<SandboxJobs, Output>;

function transportWith(files: PyodideFiles): Transport<Output> {
  return (hear) => {
    setPythonStatus({ text: "Starting Python…", fraction: null });
    const connection = connectToFrame({ script, source: { files } }, (message) => {
      setPythonStatus(null);
      hear(message);
    });
    const close = (): void => {
      setPythonStatus(null);
      connection.close();
    };
    return { ...connection, close };
  };
}

/** A page has one Python, as each takes seconds to start and much of a phone's memory. */
let fetching: Promise<PythonHost | null> | null = null;

async function fetchPython(): Promise<PythonHost | null> {
  const onProgress = (fraction: number): void => setPythonStatus({ text: FETCHING, fraction });
  const files = await downloadPython(served, onProgress).catch(() => null);
  setPythonStatus(files ? null : { text: NOT_FETCHED, fraction: null });
  if (files === null) fetching = null;
  return files && new Host(withTimeout(transportWith(files)));
}

/** Stop does not end the download, which the next run will want. */
export const askPython: AskSandbox = async (job, details, options = {}) => {
  fetching ??= fetchPython();
  const stopped = new Promise<"stopped">((resolve) => {
    if (options.signal?.aborted) resolve("stopped");
    options.signal?.addEventListener("abort", () => resolve("stopped"));
  });
  const host = await Promise.race([fetching, stopped]);
  if (host === "stopped") return { ...STOPPED, outputs: [] };
  if (host === null) return { kind: "failed", line: null, message: NOT_FETCHED, outputs: [] };
  return host.ask(job, details, options);
};
