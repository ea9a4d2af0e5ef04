import type { Slip } from "@halve/core/check";
import { rotatedStart } from "./solution.js";

type Items = readonly number[];

export const slips: readonly Slip[] = [
  {
    search: (items: Items) => Math.min(...items),
    cause: "It returns the smallest item. Return its index.",
  },
  {
    search: (items: Items) => items.indexOf(Math.max(...items)),
    cause: "It finds the largest item. The smallest is the next one round.",
  },
  ...[0, 1].map((short) => ({
    search: (items: Items) => rotatedStart(items) || items.length - short,
    cause: "It fails when the items are not rotated at all. The smallest is then at index 0.",
  })),
];
