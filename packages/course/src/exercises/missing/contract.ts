import {
  type ArrayRow,
  arrayRow,
  type Case,
  type Contract,
  MIDDLING_LENGTHS,
  only,
  searchSizes,
  virtualRow,
} from "@halve/core/check";
import { arrayOf, landmarksOf, tier, upTo, virtualTiers, withRoomToLook } from "../../cases.ts";
import { formOf, sortedInput } from "../../forms.ts";

const skipping = (absent: number) => (index: number) => (index < absent ? index : index + 1);

function caseOn(row: ArrayRow, absent: number): Case {
  return { row, values: [row], expected: only(absent) };
}

function stored(length: number, absents: readonly number[] = upTo(0, length)): Case[] {
  return absents.map((absent) => caseOn(arrayRow(arrayOf(length, skipping(absent))), absent));
}

function virtualCases(length: number): Case[] {
  return [...landmarksOf(length), length].map((absent) =>
    caseOn(virtualRow(length, skipping(absent)), absent),
  );
}

const { small, large } = searchSizes;

export const contract: Contract = {
  cases: {
    small: tier(() => upTo(0, small).flatMap((length) => stored(length))),
    large: tier(() => [
      ...MIDDLING_LENGTHS.flatMap((length) => stored(length)),
      ...stored(large, [...landmarksOf(large), large]),
    ]),
    ...virtualTiers(virtualCases),
  },
  ...withRoomToLook("every array of up to 8 items"),
};

function absentFrom(items: readonly number[]): number[] {
  return upTo(0, items.length).filter((number) => !items.includes(number));
}

export const form = formOf({
  inputs: [sortedInput("items")],
  example: [[0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12]],
  caseOf: (items) => caseOn(arrayRow(items), absentFrom(items)[0] as number),
  problemOf: (items) =>
    absentFrom(items).length === 1
      ? null
      : `items: Use all but one of the numbers from 0 to ${items.length}.`,
});
