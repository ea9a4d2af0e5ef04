import { contracts, type Slip } from "@halve/core/check";
import { defineSearch } from "../../exercise.ts";
import { arrayForm } from "../../forms.ts";
import type { Items } from "../../lists.ts";
import { search } from "./solution.js";

interface Changes {
  readonly start?: number;
  readonly stepUp?: number;
  readonly goesUp?: (item: number, target: number, mid: number) => boolean;
}

/** Makes a slip: the solution, with one part changed. */
function variant({
  start = 0,
  stepUp = 1,
  goesUp = (item, target) => item < target,
}: Changes): Slip["search"] {
  return (sorted: Items, target: number): number => {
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

const exercise = defineSearch<[sorted: Items, target: number]>({
  title: "Find the target",
  order: 20,
  statement:
    "`sorted` holds whole numbers, smallest first. It may be empty, and may hold repeats. " +
    "Return any index that holds `target`, or -1 if none does. Halve: a scan is too slow.",
  hints: [
    "When `low` equals `high`, one index is still left, and it needs a look. What does that tell you about the loop's condition?",
    {
      javascript:
        "An index must be whole, so round with `Math.floor`. After a miss, `mid` itself is ruled out: the new bound goes one place past it.",
      python:
        "An index must be an int, so halve with `//`, not `/`. After a miss, `mid` itself is ruled out: the new bound goes one place past it.",
    },
  ],
  practice: {
    group: "loop",
    worked: "72 is at index 10, counting from 0.",
    invariant: "If the target is in the array, its index is from `low` to `high`.",
    idea:
      "Each look rules out its own item and all on one side of it, so each new bound goes one " +
      "place past `mid`.",
  },
  functionName: "search",
  contract: contracts.indexOf,
  form: arrayForm(
    contracts.indexOf.caseOf,
    [2, 5, 8, 12, 16, 23, 38, 41, 56, 63, 72, 79, 85, 91, 97],
    72,
  ),
  slips: [
    {
      search: (sorted, target) => (sorted.includes(target) ? target : -1),
      cause: "It returns the item. Return its index.",
    },
    {
      search: (sorted, target) => (target === 0 ? -1 : search(sorted, target)),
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
      cause:
        "It keeps the wrong half. After an item that is too low, the target lies to its right.",
    },
    {
      search: variant({ goesUp: (_, target, mid) => mid < target }),
      needsSameLooks: true,
      cause: "It compares the midpoint's index with the target. Compare the item at that index.",
    },
    {
      search: (sorted, target) => {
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
      search: (sorted, target) => search(sorted.slice(0, -1), target),
      cause: "It never finds the last item. Check where the upper bound starts.",
    },
  ],
});

/** What the exercises that mend a broken search have in common. */
export const mend = { ...exercise, practice: undefined, solutionFrom: "search" };

export default exercise;
