import type { GamesCase, Timing } from "@halve/bench/results/format";
import { figure, spread, timingOf } from "@halve/bench/results/timing";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLink } from "../../platform/links/use-link.ts";
import { useWorkerJob } from "../../platform/workers/use-worker.ts";
import { Demo } from "../../ui/controls/Demo.tsx";
import { Progress } from "../../ui/controls/Progress.tsx";
import { useKeptFocus } from "../../ui/controls/use-kept-focus.ts";
import { DataTable } from "../../ui/figures/DataTable.tsx";
import { describeWinners } from "./findings.ts";
import type { TimingRequest } from "./timing.worker.ts";
import "./benchmarks.css";

const ROUNDS = 4;

interface DeviceTimings {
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
function useDeviceTimings(cases: readonly GamesCase[], seed: number): DeviceTimings {
  const [samples, setSamples] = useState<readonly number[] | null>(null);
  const task = useWorkerJob<TimingRequest, number>(
    () => new Worker(new URL("./timing.worker.ts", import.meta.url), { type: "module" }),
    "time",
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

interface Props {
  readonly saved: readonly GamesCase[];
  readonly seed: number;
}

function timeText(timing: Timing | undefined): string {
  if (timing === undefined) return "–";
  const hasSpread = timing.samples >= ROUNDS;
  return hasSpread ? `${figure(timing.median)} ${spread(timing)}` : figure(timing.median);
}

function statusOf(timings: DeviceTimings, saved: Props["saved"]): string {
  const { results, done, isRunning, failure } = timings;
  if (failure !== null) return failure;
  if (done === null) return "It takes about ten seconds, and nothing leaves your device.";
  if (isRunning) return "Measuring. Keep this tab in front.";
  if (done < ROUNDS * saved.length) return "Stopped. These times are too few to compare.";
  return describeWinners(
    saved.flatMap((row, index) => {
      const nsPerGame = results[index];
      return nsPerGame ? [{ ...row, nsPerGame }] : [];
    }),
  );
}

export function ThisDevice({ saved, seed }: Props): JSX.Element {
  const link = useLink({ parameters: {} }, "device");
  const timings = useDeviceTimings(saved, seed);
  const { results, isRunning, failure } = timings;
  const controls = useKeptFocus();
  const done = timings.done ?? 0;
  const rows = saved.map(({ strategy, name, nsPerGame }, index) => [
    <span key={strategy} class="marked" data-strategy={strategy}>
      {name}
    </span>,
    timeText(nsPerGame),
    timeText(results[index]),
  ]);
  return (
    <Demo title="This device" class="benchmark device" link={link}>
      <DataTable
        caption="Nanoseconds a game, and their spread"
        columns={["Strategy", "Saved run", "This device"]}
        rows={rows}
      />
      <div class="controls" {...controls}>
        {isRunning ? (
          <Progress
            label={`Timing ${saved[done % saved.length]?.name}`}
            fraction={done / (ROUNDS * saved.length)}
            onStop={timings.stop}
          />
        ) : (
          <button type="button" class="primary" onClick={timings.start}>
            Measure on this device
          </button>
        )}
      </div>
      <p role="status" class={failure === null ? "note" : "problem"}>
        {statusOf(timings, saved)}
      </p>
    </Demo>
  );
}
