import { type GamesCase, type Timing, timingOf } from "@halve/bench/results";
import { useState } from "preact/hooks";
import { useTask } from "../../platform/workers/use-task.ts";

export const ROUNDS = 4;

export type TimingRequest = Pick<GamesCase, "strategy" | "range"> & { readonly seed: number };

export interface DeviceTimings {
  /** In the order of the cases, from the samples so far. */
  readonly results: readonly (Timing | undefined)[];
  /** How many samples have been taken. Null before the first run. */
  readonly done: number | null;
  readonly isRunning: boolean;
  readonly failure: string | null;
  start(): void;
  stop(): void;
}

/** The cases take turns, each in a fresh worker: strategies that share a loop slow each other down. */
export function useDeviceTimings(cases: readonly GamesCase[], seed: number): DeviceTimings {
  const [samples, setSamples] = useState<readonly number[] | null>(null);
  const task = useTask<TimingRequest, number>(
    () => new Worker(new URL("./timing.worker.ts", import.meta.url), { type: "module" }),
  );

  const continueAfter = (taken: readonly number[]): void => {
    setSamples(taken);
    const next = cases[taken.length % cases.length];
    if (next === undefined || taken.length === ROUNDS * cases.length) return;
    const { strategy, range } = next;
    task.start({ strategy, range, seed }, (ns) => continueAfter([...taken, ns]));
  };

  const results = cases.map((_, index) => {
    const times = samples?.filter((_, turn) => turn % cases.length === index) ?? [];
    return times.length > 0 ? timingOf(times) : undefined;
  });

  return {
    results,
    done: samples?.length ?? null,
    isRunning: task.progress !== null,
    failure: task.failure,
    start: () => continueAfter([]),
    stop: task.stop,
  };
}
