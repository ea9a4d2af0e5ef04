import { type Case, MIDDLING_LENGTHS } from "@halve/core/check";
import { arrayCase, halvingContract, LARGE, SMALL, virtualCase } from "../../cases.ts";
import { defineSearch } from "../../exercise.ts";
import { formOf, sortedInput } from "../../forms.ts";
import { arrayOf, type Items, landmarksOf, upTo } from "../../lists.ts";
import { missing } from "./solution.js";

const skipping = (absent: number) => (index: number) => (index < absent ? index : index + 1);

function stored(length: number, absents: Items = upTo(0, length)): Case[] {
  return absents.map((absent) => arrayCase(arrayOf(length, skipping(absent)), absent));
}

function virtualCases(length: number): Case[] {
  return [...landmarksOf(length), length].map((absent) =>
    virtualCase(length, skipping(absent), absent),
  );
}

function absentFrom(items: Items): number[] {
  return upTo(0, items.length).filter((number) => !items.includes(number));
}

export default defineSearch<[sorted: Items]>({
  title: "The missing number",
  order: 90,
  statement:
    "`sorted` holds the whole numbers from 0 up to its own length, in order and once each, " +
    "except that one of them is missing. Return that one. It may be the first or the last.",
  hints: [
    "There is no target to compare with. Write each item under its index, and see what " +
      "changes at the gap.",
    "Before the gap, each item equals its index. From the gap on, none does. Find the first " +
      "index where they differ.",
  ],
  practice: {
    group: "bounds",
    worked: "Up to index 7, each item equals its index. Index 8 holds 9.",
    invariant: "Every item before `low` equals its index, and no item after `high` does.",
    idea:
      "You need no target. Any question about an index will do, if its answer turns only once " +
      "along the array.",
  },
  functionName: "missing",
  contract: halvingContract("every array of up to 8 items", {
    small: () => upTo(0, SMALL).flatMap((length) => stored(length)),
    large: () => [
      ...MIDDLING_LENGTHS.flatMap((length) => stored(length)),
      ...stored(LARGE, [...landmarksOf(LARGE), LARGE]),
    ],
    virtual: virtualCases,
  }),
  form: formOf({
    inputs: [sortedInput("items")],
    example: [[0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12]],
    caseOf: (items) => arrayCase(items, absentFrom(items)[0] as number),
    problemOf: (items) =>
      absentFrom(items).length === 1
        ? null
        : `items: Use all but one of the numbers from 0 to ${items.length}.`,
  }),
  slips: [
    {
      search: (sorted) => Math.min(missing(sorted), Math.max(0, sorted.length - 1)),
      cause:
        "It never goes past the last index. If every item equals its index, the missing number is the length.",
    },
    {
      search: (sorted) => (missing(sorted) === sorted.length ? -1 : missing(sorted)),
      cause: "It returns -1 when it sees no gap. The missing number is then the last: the length.",
    },
    {
      search: (sorted) => missing(sorted) - 1,
      cause:
        "It returns the last index that holds its own number. The missing number is the next one.",
    },
  ],
});
