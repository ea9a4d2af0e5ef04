import type { Slip } from "@halve/core/check";
import { peak } from "./solution.js";

type Items = readonly number[];

export const slips: readonly Slip[] = [
  {
    search: (items: Items) => items[peak(items)],
    cause: "It returns the peak's item. Return its index.",
  },
  {
    search: (items: Items) => peak(items.map((item) => -item)),
    cause: "It goes downhill, and finds a valley. Keep the half that the slope rises into.",
  },
];
