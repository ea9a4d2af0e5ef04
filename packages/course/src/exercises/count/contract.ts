import {
  arrayRow,
  type Case,
  type Contract,
  largeInputs,
  only,
  smallInputs,
  virtualRow,
} from "@halve/core/check";
import { landmarksOf, tier, virtualTiers, withRoomToLook } from "../../cases.ts";
import { arrayForm } from "../../forms.ts";

function caseOf(items: readonly number[], target: number): Case {
  const row = arrayRow(items);
  const copies = items.filter((item) => item === target).length;
  const first = items.indexOf(target);
  const places = { min: first, max: first + copies - 1 };
  return { row, values: [row, target], expected: only(copies), places };
}

/** Zeros up to `start`, and ones from there. */
function virtualCases(length: number): Case[] {
  return landmarksOf(length).map((start) => {
    const row = virtualRow(length, (index) => (index < start ? 0 : 1));
    const places = { min: start, max: length - 1 };
    return { row, values: [row, 1], expected: only(length - start), places };
  });
}

export const contract: Contract = {
  cases: {
    small: tier(() => Array.from(smallInputs(), (input) => caseOf(...input))),
    large: tier(() => Array.from(largeInputs(), (input) => caseOf(...input))),
    ...virtualTiers(virtualCases),
  },
  ...withRoomToLook("every array of up to 8 items"),
};

export const form = arrayForm({ caseOf }, [2, 5, 8, 12, 16, 23, 23, 23, 23, 41, 56, 63], 23);
