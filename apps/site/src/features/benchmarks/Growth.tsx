import { type GamesCase, type LookupCase, rounded } from "@halve/bench/results";
import type { JSX } from "preact";
import { type CurveSeries, GrowthCurve } from "../../ui/figures/GrowthCurve.tsx";

interface Timed {
  readonly id: string;
  readonly name: string;
  readonly size: number;
  readonly ns: number;
}

interface Props {
  readonly times: readonly Timed[];
  readonly caption: string;
  readonly xLabel: string;
  readonly yLabel: string;
}

function TimeBySize({ times, ...labels }: Props): JSX.Element {
  const names = new Map(times.map(({ id, name }) => [id, name]));
  const series = [...names].map(
    ([id, name]): CurveSeries => ({
      id,
      name,
      points: times
        .filter((time) => time.id === id)
        .map(({ size, ns }) => ({ x: size, y: rounded(ns) })),
    }),
  );
  return (
    <div class="demo">
      <GrowthCurve series={series} {...labels} xScale="log" yScale="log" />
    </div>
  );
}

export function Growth({ cases }: { readonly cases: readonly GamesCase[] }): JSX.Element {
  return (
    <TimeBySize
      times={cases.map(({ strategy, name, range, nsPerGame }) => ({
        id: strategy,
        name,
        size: range.max,
        ns: nsPerGame.median,
      }))}
      caption="Time for one game as the range grows"
      xLabel="Numbers in the range"
      yLabel="Nanoseconds a game"
    />
  );
}

export function RealArrays({ cases }: { readonly cases: readonly LookupCase[] }): JSX.Element {
  return (
    <TimeBySize
      times={cases.map(({ search, name, items, nsPerLookup }) => ({
        id: search,
        name,
        size: items,
        ns: nsPerLookup.median,
      }))}
      caption="Time for one lookup as the array grows"
      xLabel="Items in the array"
      yLabel="Nanoseconds a lookup"
    />
  );
}
