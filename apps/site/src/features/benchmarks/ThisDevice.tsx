import { figure, type GamesCase, spread, type Timing } from "@halve/bench/results";
import type { JSX } from "preact";
import { useLink } from "../../platform/links/use-link.ts";
import { Demo } from "../../ui/controls/Demo.tsx";
import { Progress } from "../../ui/controls/Progress.tsx";
import { useKeptFocus } from "../../ui/controls/use-kept-focus.ts";
import { DataTable } from "../../ui/figures/DataTable.tsx";
import { describeWinners } from "./findings.ts";
import { type DeviceTimings, ROUNDS, useDeviceTimings } from "./use-device-timings.ts";
import "./benchmarks.css";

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
