import { useEffect, useRef, useState } from "preact/hooks";
import type { TaskMessage } from "./task.ts";

export interface Task<Request, Result> {
  /** From 0 to 1 while the task runs, otherwise null. */
  readonly progress: number | null;
  readonly failure: string | null;
  start(request: Request, onDone: (result: Result) => void): void;
  stop(): void;
}

const COULD_NOT_START = "The work could not start. Check your connection and try again.";

/** The page's side of a task. Each run gets its own worker, so stopping is immediate. */
export function useTask<Request, Result>(createWorker: () => Worker): Task<Request, Result> {
  const running = useRef<Worker | null>(null);
  const [progress, setProgress] = useState<number | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => () => running.current?.terminate(), []);

  const end = (problem: string | null): void => {
    running.current?.terminate();
    setProgress(null);
    setFailure(problem);
  };

  const start = (request: Request, onDone: (result: Result) => void): void => {
    end(null);
    const worker = createWorker();
    running.current = worker;
    worker.onerror = (): void => end(COULD_NOT_START);
    worker.onmessage = ({ data }: MessageEvent<TaskMessage<Result>>): void => {
      if (data.kind === "progress") setProgress(data.fraction);
      else end(data.kind === "failed" ? data.message : null);
      if (data.kind === "done") onDone(data.result);
    };
    worker.postMessage(request);
    setProgress(0);
  };

  return { progress, failure, start, stop: () => end(null) };
}
