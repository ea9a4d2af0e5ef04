import type { Weights } from "@halve/core";
import type { JSX, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import { percent } from "../../../ui/figures/axis.ts";
import "./weight-brush.css";

const HEAVIEST = 9;

interface Props {
  readonly weights: Weights;
  readonly onChange: (weights: Weights) => void;
}

type BrushEvent = TargetedPointerEvent<HTMLDivElement>;

function clamp(value: number, most: number): number {
  return Math.max(0, Math.min(most, value));
}

function spotOf(event: BrushEvent, size: number): { place: number; weight: number } {
  const box = event.currentTarget.getBoundingClientRect();
  return {
    place: clamp(Math.floor((size * (event.clientX - box.left)) / box.width), size - 1),
    weight: clamp(Math.round((HEAVIEST * (box.bottom - event.clientY)) / box.height), HEAVIEST),
  };
}

/** Bars that a pointer or a finger draws across. For a keyboard, each is a slider. */
export function WeightBrush({ weights, onChange }: Props): JSX.Element {
  const stroke = useRef<{ place: number; weights: Weights } | null>(null);

  const paint = (event: BrushEvent): void => {
    if (stroke.current === null) return;
    const { place, weight } = spotOf(event, weights.length);
    // A quick stroke skips bars between one event and the next.
    const last = stroke.current.place;
    const isCrossed = (at: number): boolean => at === place || (at - last) * (at - place) < 0;
    const painted = stroke.current.weights.map((old, at) => (isCrossed(at) ? weight : old));
    stroke.current = { place, weights: painted };
    onChange(painted);
  };

  const start = (event: BrushEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { place: spotOf(event, weights.length).place, weights };
    paint(event);
  };

  const stop = (): void => {
    stroke.current = null;
  };

  return (
    <div
      class="weight-brush"
      onPointerDown={start}
      onPointerMove={paint}
      onLostPointerCapture={stop}
    >
      {weights.map((weight, place) => (
        <div key={place} style={{ "--height": percent(weight / HEAVIEST) }}>
          <input
            type="range"
            min={0}
            max={HEAVIEST}
            value={weight}
            aria-label={`Weight of ${place + 1}`}
            onInput={(event) => onChange(weights.with(place, event.currentTarget.valueAsNumber))}
          />
          <span aria-hidden="true">{place + 1}</span>
        </div>
      ))}
    </div>
  );
}
