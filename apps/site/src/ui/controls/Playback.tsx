import { useEffect, useState } from "preact/hooks";
import { Slider } from "./Slider.tsx";

export interface Playback {
  /** How many steps have been taken, from 0 to `last`. */
  readonly position: number;
  readonly last: number;
  readonly isPlaying: boolean;
  /** In steps a second. */
  readonly speed: number;
  /** Moves to a step, or to the nearest that there is, and pauses. */
  goTo(position: number): void;
  /** Plays on, or from the start if the end has been reached. */
  play(): void;
  pause(): void;
  setSpeed(speed: number): void;
}

/** A place in a recording of `last` steps, which moves by hand or by the clock. The caller keeps it. */
export function usePlayback(
  last: number,
  wanted: number,
  setWanted: (position: number) => void,
): Playback {
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const nearest = (target: number): number => Math.max(0, Math.min(target, last));
  const position = nearest(wanted);

  useEffect(() => {
    if (!isPlaying) return;
    if (position === last) return setPlaying(false);
    const timer = setTimeout(() => setWanted(position + 1), 1000 / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, position, last, speed]);

  const pause = (): void => setPlaying(false);
  const goTo = (target: number): void => {
    pause();
    setWanted(nearest(target));
  };
  const play = (): void => {
    setWanted(position === last ? 0 : position + 1);
    setPlaying(true);
  };

  return { position, last, isPlaying, speed, goTo, play, pause, setSpeed };
}

interface Props {
  readonly playback: Playback;
  /** What the current step did. It is shown, and announced when it changes. */
  readonly sentence: string;
  /** What one step is called. */
  readonly stepName?: string;
  /** The position in words. By default such as "3 of 7". */
  readonly place?: string;
}

const SPEEDS = [0.5, 1, 3, 10];

export function PlaybackControls({
  playback,
  sentence,
  stepName = "Step",
  place,
}: Props): JSX.Element {
  const { position, last, isPlaying, speed, goTo } = playback;
  // A `disabled` button would drop the keyboard's focus on reaching either end.
  return (
    <div class="playback stack">
      <p class="reading" role="status">
        {sentence}
      </p>
      <div class="buttons">
        <button type="button" aria-disabled={position === 0} onClick={() => goTo(position - 1)}>
          Back
        </button>
        <button type="button" class="primary" onClick={isPlaying ? playback.pause : playback.play}>
          {isPlaying ? "Pause" : "Play"}
        </button>
        <button type="button" aria-disabled={position === last} onClick={() => goTo(position + 1)}>
          Forward
        </button>
        <select
          aria-label="Speed"
          value={speed}
          onChange={(event) => playback.setSpeed(Number(event.currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>{`${each}×`}</option>
          ))}
        </select>
      </div>
      <Slider
        label={stepName}
        range={{ min: 0, max: last }}
        value={position}
        text={place ?? `${position} of ${last}`}
        onChange={goTo}
      />
    </div>
  );
}
