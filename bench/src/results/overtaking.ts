import { formatCount } from "@halve/core";
import type { GamesCase, LookupCase, Timing } from "./format.ts";
import { isQuicker } from "./spread.ts";

interface Rival {
  readonly name: string;
  /** By size, smallest first. */
  readonly timings: ReadonlyMap<number, Timing>;
}

/** Says up to where one rival leads and from where the other does. A draw counts for neither. */
function describeRace(sprinter: Rival, stayer: Rival, unit: string): string | null {
  const races = [...sprinter.timings].flatMap(([size, early]) => {
    const late = stayer.timings.get(size);
    return late ? [{ size: `${formatCount(size)} ${unit}`, early, late }] : [];
  });
  if (races.length === 0) return null;

  const lost = races.findLast(({ early, late }) => isQuicker(early, late));
  const won = races[races.findLastIndex(({ early, late }) => !isQuicker(late, early)) + 1];
  const sentences = [
    lost && `${sprinter.name} is quicker than ${stayer.name} at ${lost.size}.`,
    won && `From ${won.size} on, ${stayer.name} is quicker than ${sprinter.name}.`,
  ].filter(Boolean);
  return sentences.join(" ") || `${sprinter.name} and ${stayer.name} are too close to call.`;
}

/** Says where Binary takes the lead in time for good. Null unless the two share a range. */
export function describeOvertaking(games: readonly GamesCase[]): string | null {
  const rival = (id: string, name: string): Rival => {
    const rows = games.filter(({ strategy }) => strategy === id);
    return { name, timings: new Map(rows.map((row) => [row.range.max, row.nsPerGame])) };
  };
  return describeRace(rival("brute-force", "Brute Force"), rival("binary", "Binary"), "numbers");
}

/** Says where `lowerBound` overtakes a scan. Null unless the two share a size. */
export function describeCrossover(lookups: readonly LookupCase[]): string | null {
  const rival = (id: string, name: string): Rival => {
    const rows = lookups.filter(({ search }) => search === id);
    return { name, timings: new Map(rows.map((row) => [row.items, row.nsPerLookup])) };
  };
  return describeRace(rival("scan", "Scan"), rival("lower-bound", "lowerBound"), "items");
}
