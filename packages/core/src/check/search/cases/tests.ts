import { numbersIn, type Range } from "../../../search/range.ts";
import { type Case, type Cases, MIDDLING_LENGTHS, searchSizes, VAST_LENGTHS } from "../case.ts";
import type { TestRow } from "../row.ts";

/** Ranges start at zero, above it and below it, and some cross it. */
const STARTS = [0, 1, 10, -3, -20];
const FEWER_STARTS = [1, -20];

/** The test passes from `turnsAt` up, so the answer is known without any search. */
export function firstTrueCase(range: Range, turnsAt: number): Case {
  const formula = `n >= ${turnsAt}`;
  const row: TestRow = { kind: "test", range, turnsAt, formula, at: (number) => number >= turnsAt };
  const first = Math.min(Math.max(turnsAt, range.min), range.max + 1);
  return {
    row,
    values: [range.min, range.max, row],
    expected: { min: first, max: first },
    verdictAt: (number) => (row.at(number) ? "high" : "low"),
  };
}

/** `placesIn` says how many numbers fail before the first that passes. */
function* casesOf(
  sizes: readonly number[],
  placesIn: (size: number) => number[],
  starts: readonly number[] = FEWER_STARTS,
): Generator<Case> {
  for (const size of sizes) {
    for (const min of starts) {
      const range = { min, max: min + size - 1 };
      for (const place of placesIn(size)) yield firstTrueCase(range, min + place);
    }
  }
}

const everyPlace = (size: number): number[] => numbersIn({ min: 0, max: size });
const somePlaces = (size: number): number[] => [0, 1, size / 4, size / 2 + 1, size - 1, size];

export const firstTrueCases: Cases = {
  small: () => casesOf(numbersIn({ min: 1, max: searchSizes.small }), everyPlace, STARTS),
  *large(): Generator<Case> {
    yield* casesOf(MIDDLING_LENGTHS, everyPlace);
    yield* casesOf([searchSizes.large], (size) => everyPlace(size).filter((at) => at % 40 === 0));
  },
  vast: () => casesOf(VAST_LENGTHS, somePlaces),
  overflowing: () => casesOf([searchSizes.virtual], somePlaces),
};
