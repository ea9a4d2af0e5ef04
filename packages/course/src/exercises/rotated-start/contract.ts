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
import {
  arrayOf,
  landmarksOf,
  risingAt,
  tier,
  upTo,
  virtualTiers,
  withRoomToLook,
} from "../../cases.ts";
import { arrayInput, formOf } from "../../forms.ts";

/** Items that rise from `smallest`, which is at the index `start`. */
export function rotation(length: number, start: number, smallest: number): ArrayRow["at"] {
  return (index) => smallest + risingAt((index - start + length) % length);
}

export function everyRotation(length: number, smallest: number): number[][] {
  return upTo(0, length - 1).map((start) => arrayOf(length, rotation(length, start, smallest)));
}

export function rotationProblem(items: readonly number[]): string | null {
  const drops = items.filter(
    (item, index) => item >= (items[(index + 1) % items.length] as number),
  );
  return drops.length === 1
    ? null
    : "items: Use different items, sorted and then rotated, as in [7, 9, 1, 4].";
}

function caseOf(items: readonly number[]): Case {
  const row = arrayRow(items);
  return { row, values: [row], expected: only(items.indexOf(Math.min(...items))) };
}

function virtualCases(length: number): Case[] {
  return landmarksOf(length).map((start) => {
    const row = virtualRow(length, rotation(length, start, 0));
    return { row, values: [row], expected: only(start) };
  });
}

const { small, large } = searchSizes;

function smallCases(): Case[] {
  return [2, -6, -30].flatMap((smallest) =>
    upTo(1, small).flatMap((length) => everyRotation(length, smallest).map(caseOf)),
  );
}

function largeCases(): Case[] {
  const middling = MIDDLING_LENGTHS.flatMap((length) => everyRotation(length, -9));
  const long = landmarksOf(large).map((start) => arrayOf(large, rotation(large, start, -900)));
  return [...middling, ...long].map(caseOf);
}

export const contract: Contract = {
  cases: { small: tier(smallCases), large: tier(largeCases), ...virtualTiers(virtualCases) },
  ...withRoomToLook("every rotation of up to 8 items"),
};

export const ROTATED = [41, 56, 63, 72, 79, 85, 91, 2, 8, 16, 23, 30];

export const form = formOf({
  inputs: [arrayInput("items")],
  example: [ROTATED],
  caseOf,
  problemOf: rotationProblem,
});
