import {
  arrayRow,
  type Case,
  type Contract,
  only,
  searchSizes,
  virtualRow,
} from "@halve/core/check";
import { arrayOf, landmarksOf, tier, upTo, virtualTiers, withRoomToLook } from "../../cases.ts";
import { arrayInput, formOf, numberInput } from "../../forms.ts";
import { everyRotation, ROTATED, rotation, rotationProblem } from "../rotated-start/contract.ts";

function caseOf(items: readonly number[], target: number): Case {
  const row = arrayRow(items);
  return { row, values: [row, target], expected: only(items.indexOf(target)) };
}

/** Each of the `chosen` items, the gap after it, and a target below all the items. */
function casesOf(items: readonly number[], chosen: readonly number[] = items): Case[] {
  const targets = [...chosen, ...chosen.map((item) => item + 1), Math.min(...items) - 1];
  return [...new Set(targets)].map((target) => caseOf(items, target));
}

function virtualCases(length: number): Case[] {
  return [0, length / 4, length - 1].flatMap((start) => {
    const row = virtualRow(length, rotation(length, start, 0));
    return landmarksOf(length).map((index) => ({
      row,
      values: [row, row.at(index)],
      expected: only(index),
    }));
  });
}

const { small, large } = searchSizes;

function smallCases(): Case[] {
  const arraysFrom = (smallest: number, longest: number): number[][] =>
    upTo(1, longest).flatMap((length) => everyRotation(length, smallest));
  return [...arraysFrom(2, small), ...arraysFrom(-4, 5)].flatMap((items) => casesOf(items));
}

function largeCases(): Case[] {
  const middling = everyRotation(13, -9).flatMap((items) => casesOf(items));
  const long = [0, large / 4, large - 1].flatMap((start) => {
    const itemAt = rotation(large, start, -900);
    return casesOf(arrayOf(large, itemAt), landmarksOf(large).map(itemAt));
  });
  return [...middling, ...long];
}

export const contract: Contract = {
  cases: { small: tier(smallCases), large: tier(largeCases), ...virtualTiers(virtualCases) },
  absent: -1,
  ...withRoomToLook("every rotation of up to 8 items"),
};

export const form = formOf({
  inputs: [arrayInput("items"), numberInput("target")],
  example: [ROTATED, 16],
  caseOf,
  problemOf: rotationProblem,
});
