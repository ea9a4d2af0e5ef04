import {
  type Comparison,
  type Figures,
  formatCount,
  formatMean,
  type SampledFigures,
} from "@halve/core";
import type { JSX } from "preact";
import { DataTable } from "../../ui/figures/DataTable.tsx";

const NONE = "–";
const DECIMALS = 4;
/** From here on, even the three exact columns outgrow a phone. */
const LONG_COUNT = 100_000;

function exactCells(exact: Figures | null): string[] {
  return exact === null
    ? [NONE, NONE]
    : [formatMean(exact.mean, DECIMALS), formatCount(exact.worst)];
}

function sampledCells(sampled: SampledFigures | null): string[] {
  if (sampled === null) return [NONE, NONE, NONE];
  const { mean, interval, worst } = sampled;
  const margin = interval === null ? NONE : `±${formatMean(interval.high - mean, DECIMALS)}`;
  return [formatMean(mean, DECIMALS), margin, formatCount(worst)];
}

export function FiguresTable({ comparison }: { readonly comparison: Comparison }): JSX.Element {
  const { strategies, floor, trials } = comparison;
  const ifSampled = (cells: string[]): string[] => (trials === null ? [] : cells);
  const sampledColumns = ifSampled(["Sampled mean", "95% interval", "Worst seen"]);
  const rows = strategies.map(({ id, name, exact, sampled }) => [
    <span key={id} class="marked" data-strategy={id}>
      {name}
    </span>,
    ...exactCells(exact),
    ...ifSampled(sampledCells(sampled)),
  ]);

  return (
    <DataTable
      caption="Guesses to find the secret"
      hidesCaption
      isWide={trials !== null || strategies.some(({ exact }) => (exact?.worst ?? 0) >= LONG_COUNT)}
      columns={["Strategy", "Exact mean", "Worst", ...sampledColumns]}
      rows={[...rows, ["Proven floor", ...exactCells(floor), ...ifSampled(sampledCells(null))]]}
    />
  );
}
