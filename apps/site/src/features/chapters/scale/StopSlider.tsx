import { formatCount } from "@halve/core";
import type { JSX } from "preact";
import { Slider } from "../../../ui/controls/Slider.tsx";

interface Props {
  readonly label: string;
  /** In rising order. */
  readonly stops: readonly number[];
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** A slider whose stops are evenly spaced, however far apart their values are. */
export function StopSlider({ label, stops, value, onChange }: Props): JSX.Element {
  return (
    <Slider
      label={label}
      range={{ min: 0, max: stops.length - 1 }}
      value={stops.findLastIndex((stop) => stop <= value)}
      text={formatCount(value)}
      onChange={(index) => onChange(stops[index] ?? value)}
    />
  );
}
