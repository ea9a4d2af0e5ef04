import { formatCount } from "@halve/core";
import { paragraph, table } from "@halve/node/terminal";
import { describeCrossover, figure, type LookupCase, spread } from "../results/index.ts";
import { bar } from "./bars.ts";

const WHY =
  "The processor predicts every look of a scan but the last, and only about half of a binary search's. So a scan wins until its extra looks cost more than those wrong predictions.";

function lookupsTable(cases: readonly LookupCase[], items: number): string {
  const slowest = Math.max(...cases.map(({ nsPerLookup }) => nsPerLookup.median));
  const rows = cases.map(({ name, nsPerLookup }) => [
    name,
    figure(nsPerLookup.median),
    spread(nsPerLookup),
    bar(nsPerLookup.median, slowest),
  ]);
  return table([`${formatCount(items)} items`, "ns/lookup", "Spread", ""], rows);
}

export function lookupsSection(lookups: readonly LookupCase[]): string[] {
  if (lookups.length === 0) return [];
  const sizes = [...new Set(lookups.map(({ items }) => items))];
  const tables = sizes.map((size) =>
    lookupsTable(
      lookups.filter(({ items }) => items === size),
      size,
    ),
  );
  const crossover = describeCrossover(lookups);
  return [
    "3. Real arrays: finding a random item in a sorted array of whole numbers",
    ...tables,
    ...(crossover ? [paragraph(`${crossover} ${WHY}`)] : []),
  ];
}
