import { formatCount, guessCount, type Range, sizeOf } from "@halve/core";
import type { JSX } from "preact";
import type { Playback } from "../../../ui/controls/Playback.tsx";
import { PlaybackControls } from "../../../ui/controls/Playback.tsx";
import { NumberLine } from "../../../ui/figures/NumberLine.tsx";
import { describeRace, type Lane } from "./lanes.ts";
import "./racetrack.css";

interface Props {
  readonly range: Range;
  readonly lanes: readonly Lane[];
  /** Over `lengthOf(lanes)` steps. */
  readonly playback: Playback;
}

function standingOf({ steps }: Lane, range: Range): string {
  const latest = steps.at(-1);
  if (latest?.verdict === "correct") return `found in ${guessCount(steps.length)}`;
  return `${formatCount(sizeOf(latest?.after ?? range))} left`;
}

/** Recorded games on one secret, played back side by side. */
export function Racetrack({ range, lanes, playback }: Props): JSX.Element {
  const { position } = playback;
  const soFar = lanes.map((lane) => ({ ...lane, steps: lane.steps.slice(0, position) }));
  return (
    <>
      <ul class="racetrack">
        {soFar.map((lane) => (
          <li key={lane.id} data-strategy={lane.id}>
            <p>
              <span class="marked">{lane.name}</span> <span>{standingOf(lane, range)}</span>
            </p>
            <NumberLine range={range} steps={lane.steps} />
          </li>
        ))}
      </ul>
      <PlaybackControls
        playback={playback}
        sentence={describeRace(lanes, position)}
        stepName="Guess"
      />
    </>
  );
}
