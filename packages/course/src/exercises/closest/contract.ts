import {
  arrayRow,
  type Case,
  type Contract,
  only,
  searchSizes,
  virtualRow,
} from "@halve/core/check";
import {
  arrayOf,
  everyList,
  landmarksOf,
  tier,
  upTo,
  virtualTiers,
  walk,
  withRoomToLook,
} from "../../cases.ts";
import { formOf, numberInput, sortedInput } from "../../forms.ts";

function caseOf(items: readonly number[], target: number): Case {
  const row = arrayRow(items);
  const distances = items.map((item) => Math.abs(item - target));
  const place = distances.indexOf(Math.min(...distances));
  return { row, values: [row, target], expected: only(row.at(place)), places: only(place) };
}

function everyTarget(items: readonly number[]): Case[] {
  return upTo(Math.min(...items) - 2, Math.max(...items) + 2).map((target) =>
    caseOf(items, target),
  );
}

/** An even gap has a tie in its middle, and an odd one has none. */
const GAPS = [4, 3, 1, 0];

function smallCases(): Case[] {
  const arraysFrom = (first: number, mostGaps: number): number[][] =>
    upTo(0, mostGaps).flatMap((count) => everyList(GAPS, count).map((gaps) => walk(first, gaps)));
  return [...arraysFrom(2, 3), ...arraysFrom(-4, 2)].flatMap(everyTarget);
}

function largeCases(): Case[] {
  const middling = [5, 6, 7, 8, 9, 17, 33].map((length) =>
    arrayOf(length, (index) => 4 * index - 20),
  );
  const long = arrayOf(searchSizes.large, (index) => 10 * index - 3000);
  const runs = arrayOf(searchSizes.large, (index) => 10 * Math.floor(index / 300));
  const near = (items: number[]): Case[] =>
    landmarksOf(items.length).flatMap((index) =>
      [-5, 0, 4].map((by) => caseOf(items, (items[index] as number) + by)),
    );
  return [...middling.flatMap(everyTarget), ...near(long), ...near(runs)];
}

function virtualCases(length: number): Case[] {
  const row = virtualRow(length, (index) => 4 * index);
  return landmarksOf(length).flatMap((index) =>
    [-1, 2].map((by) => ({
      row,
      values: [row, 4 * index + by],
      expected: only(4 * index),
      places: only(index),
    })),
  );
}

export const contract: Contract = {
  cases: { small: tier(smallCases), large: tier(largeCases), ...virtualTiers(virtualCases) },
  ...withRoomToLook("small arrays, with every target near them"),
};

export const form = formOf({
  inputs: [sortedInput("items"), numberInput("target")],
  example: [[2, 5, 8, 12, 16, 23, 38, 41, 56, 63, 72, 79], 30],
  caseOf,
  problemOf: (items) => (items.length === 0 ? "items: Enter at least one item." : null),
});
