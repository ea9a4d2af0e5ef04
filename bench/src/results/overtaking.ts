import { formatCount } from "@halve/core";
import type { GamesCase, LookupCase, Timing } from "./format.ts";
import { isQuicker } from "./timing.ts";

interface Rival {
  readonly name: string;
  /** By size, smallest first. */
  readonly timings: ReadonlyMap<number, Timing>;
}

/** Says where each rival leads, for one that should overtake the other. A draw counts for neither. */
function describeLead(simple: Rival, halving: Rival, unit: string): string | null {
  const races = [...simple.timings].flatMap(([size, simpleTiming]) => {
    const halvingTiming = halving.timings.get(size);
    if (halvingTiming === undefined) return [];
    return {
      size: `${formatCount(size)} ${unit}`,
      isLost: isQuicker(simpleTiming, halvingTiming),
      isWon: isQuicker(halvingTiming, simpleTiming),
    };
  });
  if (races.length === 0) return null;

  const lost = races.findLast(({ isLost }) => isLost);
  const won = races[races.findLastIndex(({ isWon }) => !isWon) + 1];
  const sentences = [
    lost && `${simple.name} is quicker than ${halving.name} at ${lost.size}.`,
    won && `From ${won.size} on, ${halving.name} is quicker than ${simple.name}.`,
  ].filter(Boolean);
  return sentences.join(" ") || `${simple.name} and ${halving.name} are too close to call.`;
}

/** Says where Binary takes the lead in time for good. Null unless the two share a range. */
export function describeOvertaking(games: readonly GamesCase[]): string | null {
  const rival = (id: string, name: string): Rival => {
    const rows = games.filter(({ strategy }) => strategy === id);
    return { name, timings: new Map(rows.map((row) => [row.range.max, row.nsPerGame])) };
  };
  return describeLead(rival("brute-force", "Brute Force"), rival("binary", "Binary"), "numbers");
}

/** Says where `lowerBound` overtakes a scan. Null unless the two share a size. */
export function describeCrossover(lookups: readonly LookupCase[]): string | null {
  const rival = (id: string, name: string): Rival => {
    const rows = lookups.filter(({ search }) => search === id);
    return { name, timings: new Map(rows.map((row) => [row.items, row.nsPerLookup])) };
  };
  return describeLead(rival("scan", "Scan"), rival("lower-bound", "lowerBound"), "items");
}
