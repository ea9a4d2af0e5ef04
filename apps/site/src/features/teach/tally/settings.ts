import { barsOf, classics, type Histogram } from "@halve/core";
import { choice, listOf, numberWithin, type Schema } from "../../../platform/links/parameters.ts";
import { type Key, keyOf } from "../../../platform/store/keys.ts";
import { read, writeAll } from "../../../platform/store/store.ts";
import { MOST_GUESSES } from "./counts.ts";

/** The games that a class may have played, by the size of their range. */
export const games: readonly (readonly [number, string])[] = [
  [100, "1 to 100"],
  [15, "1 to 15"],
  [26, "a to z"],
];

/** Each game has counts of its own. */
export function countsKeyOf(max: number): Key<string> {
  return keyOf("tally", max);
}

/** Which column holds them, where a pasted table leaves that open. */
export function columnKeyOf(max: number): Key<string> {
  return keyOf("tally", max, "column");
}

export function handsKeyOf(max: number): Key<string> {
  return keyOf("tally", max, "hands");
}

/** Counts that were stored with no game go to the first empty one that is opened. */
export function adoptLooseCounts(max: number): void {
  const loose = read(keyOf("tally"));
  if (loose === null || read(countsKeyOf(max)) !== null) return;
  writeAll([
    [keyOf("tally"), null],
    [countsKeyOf(max), loose],
  ]);
}

interface TallySettings {
  readonly max: number;
  readonly strategy: string;
  /** A link's counts, in pairs: a number of guesses, and how many games took that many. */
  readonly bars: readonly number[];
}

export function barsFrom(histogram: Histogram): number[] {
  return barsOf(histogram).flatMap(({ guesses, games }) => [guesses, games]);
}

export function histogramFrom(bars: readonly number[]): Histogram {
  return Object.fromEntries(
    bars.flatMap((guesses, at) => (at % 2 === 0 ? [[guesses, bars[at + 1] ?? 0]] : [])),
  );
}

export const tallySchema: Schema<TallySettings> = {
  parameters: {
    max: choice("Game", 100, games),
    strategy: choice(
      "Strategy",
      "binary",
      classics.map(({ id, name }) => [id, name] as const),
    ),
    bars: listOf(numberWithin("Counts", 1, { min: 1, max: 100_000 })),
  },
  problem: ({ bars }) =>
    bars.length % 2 === 0 && bars.every((value, at) => at % 2 === 1 || value <= MOST_GUESSES)
      ? null
      : `Counts come in pairs: up to ${MOST_GUESSES} guesses, and then a number of games.`,
};
