import { par, sizeOf } from "@halve/core";
import {
  type ArrayRow,
  arrayRow,
  type Case,
  type Contract,
  only,
  searchSizes,
  VAST_LENGTHS,
  virtualRow,
} from "@halve/core/check";
import { everyList, landmarksOf, noCases, tier, upTo, withRoomToLook } from "../../cases.ts";
import { formOf, MOST_ITEMS, numberInput, sortedInput } from "../../forms.ts";

/** The row is `first` and then `second`, and `place` is where the answer is in it. */
function caseOn(row: ArrayRow, firstSize: number, k: number, place: number): Case {
  const first = { kind: "part", name: "first", start: 0, size: firstSize } as const;
  const second = {
    kind: "part",
    name: "second",
    start: firstSize,
    size: sizeOf(row.range) - firstSize,
  } as const;
  return { row, values: [first, second, k], expected: only(row.at(place)), places: only(place) };
}

function caseOf(first: readonly number[], second: readonly number[], k: number): Case {
  const items = [...first, ...second];
  const kth = items.toSorted((one, other) => one - other)[k - 1] as number;
  return caseOn(arrayRow(items), first.length, k, items.indexOf(kth));
}

/** Deals sorted items into two arrays, and asks for the items of these ranks, counted from 0. */
function dealt(
  items: readonly number[],
  isFirst: (index: number) => boolean,
  ranks = [...items.keys()],
): Case[] {
  const first = items.filter((_, index) => isFirst(index));
  const second = items.filter((_, index) => !isFirst(index));
  return ranks.map((rank) => caseOf(first, second, rank + 1));
}

function smallCases(): Case[] {
  const deals = upTo(1, 5).flatMap((length) => everyList([1, 0], length));
  return [
    [4, 8, 15, 19, 23],
    [-5, -2, -2, 0, 0],
  ].flatMap((items) =>
    deals.flatMap((deal) => dealt(items.slice(0, deal.length), (index) => deal[index] === 1)),
  );
}

function largeCases(): Case[] {
  const { large } = searchSizes;
  const deals = [
    (index: number) => index % 2 === 0,
    (index: number) => index % 7 < 2,
    (index: number) => index % 300 === 150,
    (index: number) => index < large / 2,
    (index: number) => index >= large / 3,
    () => false,
  ];
  const rising = upTo(-300, large - 301);
  const runs = rising.map((item) => Math.floor(item / 300));
  return [
    ...deals.flatMap((deal) => dealt(upTo(1, 17), deal)),
    ...deals.flatMap((deal) => dealt(rising, deal, landmarksOf(large))),
    ...dealt(runs, (index) => index % 2 === 0, landmarksOf(large)),
  ];
}

/** The even numbers, and the odd ones. */
function virtualCases(length: number): Case[] {
  const half = length / 2;
  const row = virtualRow(length, (index) => (index < half ? 2 * index : 2 * (index - half) + 1));
  return landmarksOf(length).map((item) =>
    caseOn(row, half, item + 1, (item % 2) * half + Math.floor(item / 2)),
  );
}

export const contract: Contract = {
  cases: {
    small: tier(smallCases),
    large: tier(largeCases),
    vast: () => VAST_LENGTHS.flatMap(virtualCases),
    overflowing: noCases,
  },
  ...withRoomToLook("every way to deal up to 5 items into two arrays"),
  // To halve the values, and count in both arrays on each turn, is a halving too.
  mostLooks: (size) => 2 * par(size) ** 2,
};

export const form = formOf({
  inputs: [sortedInput("first"), sortedInput("second"), numberInput("k")],
  example: [[2, 8, 16, 23, 41, 63], [5, 12, 19, 38, 56], 7],
  caseOf,
  problemOf(first, second, k): string | null {
    const size = first.length + second.length;
    if (size === 0) return "Enter at least one item, in first or in second.";
    if (size > MOST_ITEMS) return `There is room for ${MOST_ITEMS} items in all.`;
    return k < 1 || k > size ? `k: Use a number from 1 to ${size}.` : null;
  },
});
