import { firstTrue } from "@halve/core";
import type { Slip } from "@halve/core/check";

type Sorted = readonly number[];

/** The slips that both bounds invite. Each bound is the first item that `passes`. */
export function boundSlips(passes: (item: number, target: number) => boolean): Slip[] {
  const first = (sorted: Sorted, target: number, wanted: boolean = true): number =>
    firstTrue(0, sorted.length - 1, (index) => passes(sorted[index] as number, target) === wanted);
  return [
    {
      search: (sorted: Sorted, target: number) => sorted[first(sorted, target)],
      cause: "It returns the item. Return its index.",
    },
    {
      search: (sorted: Sorted, target: number) =>
        sorted.some((item) => passes(item, target)) ? first(sorted, target) : -1,
      cause: "It returns -1 when no item is large enough. Return the array's length.",
    },
    {
      search: (sorted: Sorted, target: number) =>
        Math.min(first(sorted, target), Math.max(0, sorted.length - 1)),
      cause: "It never goes past the last index. When no item is large enough, return the length.",
    },
    {
      search: (sorted: Sorted, target: number) => first(sorted, target, false),
      cause:
        "It keeps the wrong half. After an item that is too small, the answer lies to its right.",
    },
  ];
}
