import type { Slip } from "@halve/core/check";
import { search as solution } from "./solution.js";

type Sorted = readonly number[];

interface Changes {
  readonly start?: number;
  readonly stepUp?: number;
  readonly goesUp?: (item: number, target: number, mid: number) => boolean;
}

/** The solution, with one part changed. */
function variant({
  start = 0,
  stepUp = 1,
  goesUp = (item, target) => item < target,
}: Changes): Slip["search"] {
  return (sorted: Sorted, target: number): number => {
    let low = start;
    let high = sorted.length - 1;
    while (low <= high) {
      const mid = low + Math.floor((high - low) / 2);
      const item = sorted[mid] as number;
      if (item === target) return mid;
      if (goesUp(item, target, mid)) low = mid + stepUp;
      else high = mid - 1;
    }
    return -1;
  };
}

export const slips: readonly Slip[] = [
  {
    search: (sorted: Sorted, target: number) => (sorted.includes(target) ? target : -1),
    cause: "It returns the item. Return its index.",
  },
  {
    search: (sorted: Sorted, target: number) => (target === 0 ? -1 : solution(sorted, target)),
    cause:
      "It fails only when the target is 0. A condition takes 0 for false, so compare with the target instead.",
  },
  {
    search: variant({ stepUp: 0 }),
    needsSameLooks: true,
    cause:
      "It never ends: after an item that is too low, low stops on the midpoint. That item is ruled out, so move past it.",
  },
  {
    search: variant({ goesUp: (item, target) => item > target }),
    needsSameLooks: true,
    cause: "It keeps the wrong half. After an item that is too low, the target lies to its right.",
  },
  {
    search: variant({ goesUp: (_, target, mid) => mid < target }),
    needsSameLooks: true,
    cause: "It compares the midpoint's index with the target. Compare the item at that index.",
  },
  {
    search: (sorted: Sorted, target: number) => {
      const mid = Math.floor((sorted.length - 1) / 2);
      return mid >= 0 && sorted[mid] === target ? mid : -1;
    },
    needsSameLooks: true,
    cause: "It gives up after one look. Return -1 only once no index is left to look at.",
  },
  {
    search: variant({ start: 1 }),
    cause: "It never looks at the first item. Indices start at 0.",
  },
  {
    search: (sorted: Sorted, target: number) => solution(sorted.slice(0, -1), target),
    cause: "It never finds the last item. Check where the upper bound starts.",
  },
];
