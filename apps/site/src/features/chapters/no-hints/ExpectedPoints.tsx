import { defaultRange, scoringSecrets, sizeOf, totalPoints } from "@halve/core";
import { scoring } from "@halve/core/games";
import type { JSX } from "preact";
import { numberWithin, type Schema } from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { Slider } from "../../../ui/controls/Slider.tsx";
import { PointsChart } from "./PointsChart.tsx";

const tops = { min: scoring.fewestNumbers, max: defaultRange.max };

const schema: Schema<{ readonly max: number; readonly guess: number }> = {
  parameters: {
    max: numberWithin("Top of the range", tops.max, tops),
    guess: numberWithin("Guess", 50, defaultRange),
  },
};

/** The expected points of every guess, with the working for one of them. */
export function ExpectedPoints(): JSX.Element {
  const link = useLink(schema, "expected");
  const range = { min: 1, max: link.settings.max };
  const guess = Math.min(link.settings.guess, range.max);
  const reach = scoringSecrets(guess, range);
  const losses = sizeOf(range) - sizeOf(reach);

  return (
    <Demo title="Expected points" link={link}>
      <PointsChart range={range} guess={guess} />
      <Slider
        label="Guess"
        range={range}
        value={guess}
        onChange={(value) => link.change({ guess: value })}
      />
      <Slider
        label="Top of the range"
        range={tops}
        value={range.max}
        onChange={(max) => link.change({ max })}
      />
      <p role="status">
        Scores on {reach.min} to {reach.max} and{" "}
        <strong>{losses === 0 ? "never loses" : `loses on the other ${losses}`}</strong>.
        <br />
        That is {totalPoints(guess, range)} points over {sizeOf(range)} secrets.
      </p>
    </Demo>
  );
}
