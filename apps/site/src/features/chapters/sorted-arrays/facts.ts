import { looksFor, type Step } from "@halve/core";
import type { ArraySearchInput } from "./moments.ts";

const sorted = [3, 4, 9, 17, 18, 22, 40, 41, 58, 63, 67, 90, 94, 135, 212];

export const present: ArraySearchInput = { items: sorted, target: 58 };
export const absent: ArraySearchInput = { items: sorted, target: 20 };

/** The same items, with the middle one and the last swapped. */
export const unsorted: ArraySearchInput = {
  items: sorted.with(7, sorted[14] as number).with(14, sorted[7] as number),
  target: 58,
};

export function lastLook({ items, target }: ArraySearchInput): Step {
  return looksFor(items, target).at(-1) as Step;
}

/** The items that a search of their own array fails to find. */
export function missedIn(items: readonly number[]): number[] {
  return items.filter((target) => lastLook({ items, target }).verdict !== "correct");
}
