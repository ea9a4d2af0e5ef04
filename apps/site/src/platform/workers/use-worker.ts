import type { Histogram } from "@halve/core";
import type { JobMessage, JobRequest } from "@halve/judge/jobs";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Experiment } from "./experiment.ts";
import type { ExperimentRequest, SimulationRequest } from "./strategies.worker.ts";

export interface WorkerJob<Details, Value> {
  /** From 0 to 1 while the job runs, otherwise null. */
  readonly progress: number | null;
  readonly failure: string | null;
  start(details: Details, onDone: (result: Value) => void): void;
  stop(): void;
}

const COULD_NOT_START = "The work could not start. Check your connection and try again.";

/** Does one of a worker's jobs. Each run gets its own worker, so stopping is immediate. */
export function useWorkerJob<Details, Value>(
  createWorker: () => Worker,
  job: string,
): WorkerJob<Details, Value> {
  const running = useRef<Worker | null>(null);
  const [progress, setProgress] = useState<number | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => () => running.current?.terminate(), []);

  const end = (problem: string | null): void => {
    running.current?.terminate();
    setProgress(null);
    setFailure(problem);
  };

  const start = (details: Details, onDone: (result: Value) => void): void => {
    end(null);
    const worker = createWorker();
    running.current = worker;
    worker.onerror = (): void => end(COULD_NOT_START);
    worker.onmessage = ({ data }: MessageEvent<JobMessage>): void => {
      if (data.kind === "progress") setProgress(data.fraction);
      else end(data.kind === "failed" ? data.message : null);
      if (data.kind === "done") onDone(data.result as Value);
    };
    worker.postMessage({ job, details } satisfies JobRequest);
    setProgress(0);
  };

  return { progress, failure, start, stop: () => end(null) };
}

const strategiesWorker = (): Worker =>
  new Worker(new URL("./strategies.worker.ts", import.meta.url), { type: "module" });

export function useExperiment(): WorkerJob<ExperimentRequest, Experiment> {
  return useWorkerJob(strategiesWorker, "experiment");
}

export function useSimulation(): WorkerJob<SimulationRequest, Histogram[]> {
  return useWorkerJob(strategiesWorker, "simulate");
}
