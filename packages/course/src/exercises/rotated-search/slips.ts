import type { Slip } from "@halve/core/check";
import { rotatedStart } from "../rotated-start/solution.js";
import { search } from "../search/solution.js";

type Items = readonly number[];

/** The well-known way, which asks which half is sorted, with `<` where it needs `<=`. */
function missesHalfOfOne(items: Items, target: number): number {
  const at = (index: number): number => items[index] as number;
  let [low, high] = [0, items.length - 1];
  while (low <= high) {
    const mid = Math.floor((low + high) / 2);
    if (at(mid) === target) return mid;
    const goesLeft =
      at(low) < at(mid)
        ? at(low) <= target && target < at(mid)
        : !(at(mid) < target && target <= at(high));
    if (goesLeft) high = mid - 1;
    else low = mid + 1;
  }
  return -1;
}

export const slips: readonly Slip[] = [
  {
    search,
    cause: "It searches as if the items were sorted. First ask which run the midpoint is in.",
  },
  {
    search: missesHalfOfOne,
    cause:
      "It goes the wrong way when two items are left and the first is the larger. A half of one item is sorted too.",
  },
  {
    search(items: Items, target: number): number {
      const [index, start] = [items.indexOf(target), rotatedStart(items)];
      return index < start ? index : index - start;
    },
    cause: "It counts from the start of the second run. Return the index among all the items.",
  },
  {
    search: (items: Items, target: number) =>
      items.includes(target) ? items.filter((item) => item < target).length : -1,
    cause: "It returns the index that the target had before the rotation. Return where it is now.",
  },
];
