import { expectedPoints, numbersIn, type Range } from "@halve/core";
import type { JSX } from "preact";
import { linearAxis, numeral, slotAxis, spanText } from "../../../ui/figures/axis.ts";
import { Figure } from "../../../ui/figures/Figure.tsx";
import { Callout, Plot } from "../../../ui/figures/Plot.tsx";
import { barsPath } from "../../../ui/figures/paths.ts";
import { bestGuesses } from "./facts.ts";

interface Props {
  readonly range: Range;
  readonly guess: number;
}

/** A bar for each guess, as tall as its expected points. */
export function PointsChart({ range, guess }: Props): JSX.Element {
  const bars = numbersIn(range).map((each) => ({
    min: each,
    max: each,
    value: expectedPoints(each, range),
  }));
  const x = slotAxis(range);
  const y = linearAxis(bars.map(({ value }) => value));
  const points = expectedPoints(guess, range);
  const best = bestGuesses(range);
  const bestText = spanText({ min: Math.min(...best), max: Math.max(...best) });

  return (
    <Figure
      caption={`What each guess is worth on ${spanText(range)}`}
      summary={`Bar chart. The most expected points come from guessing ${bestText}. A guess of ${guess} earns ${numeral(points)}.`}
      table={{
        columns: ["Guess", "Expected points"],
        rows: bars.map(({ min, value }) => [String(min), numeral(value)]),
      }}
    >
      <Plot
        x={x}
        y={y}
        xLabel="Guess"
        yLabel="Expected points"
        height={8}
        marks={
          <>
            <path class="fill soft" d={barsPath(bars, range, y)} />
            <path
              class="fill picked"
              d={barsPath(
                bars.filter(({ min }) => min === guess),
                range,
                y,
              )}
            />
          </>
        }
      >
        <Callout
          spot={[x.at(guess), y.at(points)]}
          text={`Guess ${guess}: ${numeral(points)} a round`}
        />
      </Plot>
    </Figure>
  );
}
