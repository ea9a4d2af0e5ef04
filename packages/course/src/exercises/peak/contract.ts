import {
  arrayRow,
  type Case,
  type Contract,
  MIDDLING_LENGTHS,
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
import { arrayInput, formOf } from "../../forms.ts";

function caseOf(items: readonly number[]): Case {
  const row = arrayRow(items);
  const peaks = [...items.keys()].filter((index) =>
    [items[index - 1], items[index + 1]].every(
      (neighbour = -Infinity) => neighbour < row.at(index),
    ),
  );
  const answer = {
    text: peaks.join(" or "),
    accepts: (value: unknown) => peaks.includes(value as number),
  };
  return { row, values: [row], expected: only(peaks[0] as number), answer };
}

const hill = (top: number) => (index: number) => 50 - Math.abs(index - top);

function virtualCases(length: number): Case[] {
  return landmarksOf(length).map((top) => {
    const row = virtualRow(length, hill(top));
    return { row, values: [row], expected: only(top) };
  });
}

const { small, large } = searchSizes;

/** Every pattern of ups and downs: above zero, then with steeper ups, then below zero. */
function smallCases(): Case[] {
  const patterns = (up: number, down: number): number[][] =>
    upTo(0, small - 1).flatMap((steps) => everyList([up, down], steps));
  return [
    ...patterns(2, -3).map((steps) => walk(25, steps)),
    ...patterns(5, -1).map((steps) => walk(0, steps)),
    ...patterns(1, -4).map((steps) => walk(-10, steps)),
  ].map(caseOf);
}

function largeCases(): Case[] {
  const middling = MIDDLING_LENGTHS.flatMap((length) =>
    upTo(0, length - 1).map((top) => arrayOf(length, hill(top))),
  );
  return [...middling, ...landmarksOf(large).map((top) => arrayOf(large, hill(top)))].map(caseOf);
}

export const contract: Contract = {
  cases: { small: tier(smallCases), large: tier(largeCases), ...virtualTiers(virtualCases) },
  ...withRoomToLook("every pattern of ups and downs in up to 8 items"),
};

export const form = formOf({
  inputs: [arrayInput("items")],
  example: [[12, 30, 58, 41, 23, 38, 56, 72, 91, 63, 45, 16]],
  caseOf,
  problemOf: (items) =>
    items.length === 0 || items.some((item, index) => item === items[index + 1])
      ? "items: Enter at least one item, with no two neighbours equal."
      : null,
});
