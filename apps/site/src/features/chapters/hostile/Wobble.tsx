import { countOf, formatMean } from "@halve/core";
import { ticks } from "d3-array";
import type { JSX } from "preact";
import { type Axis, extentOf, numeral, slotAxis, spanText } from "../../../ui/figures/axis.ts";
import { Figure } from "../../../ui/figures/Figure.tsx";
import { Callout, Plot } from "../../../ui/figures/Plot.tsx";
import { dotsPath, linePath, type Spot } from "../../../ui/figures/paths.ts";

interface Props {
  readonly sampled: readonly number[];
  readonly exact: readonly number[];
  readonly rounds: number;
  readonly secret: number;
}

const DECIMALS = 3;
/** The axis reaches at least this far from the exact means, so samples can be compared by eye. */
const REACH = 0.2;
const TICKS = 4;

function closeUpAxis(values: readonly number[]): Axis {
  const { min, max } = extentOf(values);
  return {
    at: (value) => (value - min) / (max - min),
    ticks: ticks(min, max, TICKS).map((value) => ({ value, text: numeral(value) })),
  };
}

/** Every secret's sampled mean, scattered about the exact line. */
export function Wobble({ sampled, exact, rounds, secret }: Props): JSX.Element {
  const highest = Math.max(...exact);
  const x = slotAxis({ min: 1, max: exact.length });
  const y = closeUpAxis([highest - REACH, highest + REACH, ...sampled, ...exact]);
  const spotOf = (mean: number, place: number): Spot => [x.at(place + 1), y.at(mean)];
  const written = (mean: number | undefined): string => formatMean(mean ?? 0, DECIMALS);
  const picked = sampled[secret - 1] ?? 0;

  return (
    <Figure
      caption={`Each secret’s mean over the same ${countOf(rounds, "round")}`}
      keys={[{ mark: "outline", text: `Exact mean: ${written(highest)}` }]}
      note="This is a close-up: the axis does not start at zero."
      summary={`Dot chart. Sampled means run from ${spanText(extentOf(sampled))}. No exact mean is above ${written(highest)}.`}
      table={{
        columns: ["Secret", "Sample", "Exact"],
        rows: sampled.map((mean, place) => [place + 1, written(mean), written(exact[place])]),
      }}
    >
      <Plot
        x={x}
        y={y}
        xLabel="Secret"
        yLabel="Mean guesses"
        height={10}
        marks={
          <>
            <path class="dots" d={dotsPath(sampled.map(spotOf))} />
            <path class="outline" d={linePath(exact.map(spotOf))} />
          </>
        }
      >
        <Callout spot={spotOf(picked, secret - 1)} text={`Secret ${secret}: ${written(picked)}`} />
      </Plot>
    </Figure>
  );
}
