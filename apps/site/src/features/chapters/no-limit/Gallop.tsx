import { galloping, type Step, trace } from "@halve/core";
import { describeOpenStep, isOpenEnded, openRange } from "@halve/core/games";
import type { JSX } from "preact";
import {
  numberWithin,
  optional,
  type Schema,
  stepParameter,
} from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { PlaybackControls, usePlayback } from "../../../ui/controls/Playback.tsx";
import { Slider } from "../../../ui/controls/Slider.tsx";
import { OpenGuesses } from "./OpenGuesses.tsx";
import { OpenLine } from "./OpenLine.tsx";

const secrets = { min: 1, max: 200 };
/** With no step, the whole game is shown. */
const schema: Schema<{ readonly secret: number; readonly step: number | null }> = {
  parameters: { secret: numberWithin("Secret", 42, secrets), step: optional(stepParameter(0)) },
};

function narrate(step: Step | undefined): string {
  if (step === undefined) return "With no top there is no middle, so Galloping starts at 1.";
  return `${isOpenEnded(step.before) ? "Doubling" : "Halving"}: ${describeOpenStep(step)}`;
}

/** Galloping's game on one secret, a guess at a time. */
export function Gallop(): JSX.Element {
  const link = useLink(schema, "gallop");
  const { settings, change } = link;
  const { steps } = trace(galloping, settings.secret, openRange);
  const playback = usePlayback(steps.length, settings.step ?? steps.length, (step) =>
    change({ step }),
  );
  const taken = steps.slice(0, playback.position);
  const choose = (secret: number): void => {
    playback.pause();
    change({ secret, step: null });
  };

  return (
    <Demo title="Galloping, step by step" link={link}>
      <Slider label="Secret" range={secrets} value={settings.secret} onChange={choose} />
      <OpenLine steps={taken} />
      <PlaybackControls playback={playback} sentence={narrate(taken.at(-1))} stepName="Guess" />
      {taken.length > 0 && <OpenGuesses steps={taken} />}
    </Demo>
  );
}
