import { defaultRange } from "@halve/core";
import type { ComponentChildren, JSX } from "preact";
import { freshSeed } from "../../../platform/links/parameters.ts";
import type { Link } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import type { Embeddable } from "../../../ui/controls/embeds.ts";
import { usePlayback } from "../../../ui/controls/Playback.tsx";
import { Slider } from "../../../ui/controls/Slider.tsx";
import { classicLanes, type Lane, lengthOf } from "./lanes.ts";
import { Racetrack } from "./Racetrack.tsx";
import type { RaceSettings } from "./settings.ts";

interface Props extends Embeddable {
  readonly link: Link<RaceSettings>;
  readonly extraLanes?: readonly Lane[];
  readonly children?: ComponentChildren;
}

/** The classic strategies racing to one secret. */
export function RaceCard({
  link,
  extraLanes = [],
  isEmbedded = false,
  children,
}: Props): JSX.Element {
  const { secret, seed } = link.settings;
  const lanes = [...classicLanes(secret, defaultRange, seed), ...extraLanes];
  const playback = usePlayback(lengthOf(lanes), link.settings.step, (step) =>
    link.change({ step }),
  );

  const changeSecret = (chosen: number): void => {
    playback.pause();
    link.change({ secret: chosen, step: 0 });
  };

  return (
    <Demo title="The race" link={link} embedName="race" isEmbedded={isEmbedded}>
      <Slider label="Secret" range={defaultRange} value={secret} onChange={changeSecret} />
      <Racetrack range={defaultRange} lanes={lanes} playback={playback} />
      <div class="row">
        <button type="button" class="small" onClick={() => link.change({ seed: freshSeed() })}>
          New luck for Random
        </button>
        <span class="note">Seed {seed}</span>
      </div>
      {children}
    </Demo>
  );
}
