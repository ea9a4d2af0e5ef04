import { type Room, readSortedArray } from "@halve/core/input";
import type { Result } from "@halve/core/result";
import { type Schema, wholeNumber } from "../../../platform/links/parameters.ts";

export interface Input {
  readonly array: readonly number[];
  readonly target: number;
}

const ROOM: Room = { items: 8, values: { min: -99, max: 99 } };

export function readSorted(text: string): Result<readonly number[]> {
  return readSortedArray(text, ROOM);
}

/** The untouched input is one that every broken search gets right. */
export const inputSchema: Schema<Input> = {
  parameters: {
    array: {
      label: "Sorted array",
      fallback: [4, 8, 15, 19, 23, 42, 47],
      read: readSorted,
      write: (items) => `[${items.join(", ")}]`,
    },
    target: wholeNumber("Target", 8),
  },
};
