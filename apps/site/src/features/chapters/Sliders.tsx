import { formatCount, type Range } from "@halve/core";
import type { DemoLink } from "../../platform/links/use-link.ts";
import { Slider } from "../../ui/controls/Slider.tsx";

interface Props<Settings, Name> {
  readonly link: DemoLink<Settings>;
  /** The setting that the slider changes. */
  readonly name: Name;
  /** By default the setting's own label. */
  readonly label?: string;
  /** By default the setting's own value. */
  readonly value?: number;
  /** The value in words, where the number alone would mislead. */
  readonly text?: string;
}

/** A slider for one of a link's numbers. */
export function SettingSlider<Name extends string, Settings extends Record<Name, number>>({
  link,
  name,
  ...shown
}: Props<Settings, Name> & { readonly range: Range }): JSX.Element {
  return (
    <Slider
      label={link.schema.parameters[name].label}
      value={link.settings[name]}
      onChange={(value) => link.change({ [name]: value } as Partial<Settings>)}
      {...shown}
    />
  );
}

/** The same, but over `stops` in rising order, evenly spaced however far apart their values are. */
export function StopSlider<Name extends string, Settings extends Record<Name, number>>({
  link,
  name,
  stops,
  label = link.schema.parameters[name].label,
  value = link.settings[name],
  text = formatCount(value),
}: Props<Settings, Name> & { readonly stops: readonly number[] }): JSX.Element {
  return (
    <Slider
      label={label}
      range={{ min: 0, max: stops.length - 1 }}
      value={stops.findLastIndex((stop) => stop <= value)}
      text={text}
      onChange={(index) => link.change({ [name]: stops[index] ?? value } as Partial<Settings>)}
    />
  );
}
