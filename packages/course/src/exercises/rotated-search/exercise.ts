import type { Case } from "@halve/core/check";
import { arrayCase, halvingContract, LARGE, SMALL, virtualCase } from "../../cases.ts";
import { defineSearch } from "../../exercise.ts";
import { arrayInput, formOf, numberInput } from "../../forms.ts";
import { arrayOf, type Items, landmarksOf, upTo } from "../../lists.ts";
import { everyRotation, ROTATED, rotation, rotationProblem } from "../rotated-start/exercise.ts";
import { rotatedStart } from "../rotated-start/solution.js";
import { search } from "../search/solution.js";

function caseOf(items: Items, target: number): Case {
  return arrayCase(items, items.indexOf(target), target);
}

/** Each of the `chosen` items, the gap after it, and a target below all the items. */
function casesOf(items: Items, chosen: Items = items): Case[] {
  const targets = [...chosen, ...chosen.map((item) => item + 1), Math.min(...items) - 1];
  return [...new Set(targets)].map((target) => caseOf(items, target));
}

function virtualCases(length: number): Case[] {
  return [0, length / 4, length - 1].flatMap((start) => {
    const itemAt = rotation(length, start, 0);
    return landmarksOf(length).map((index) => virtualCase(length, itemAt, index, itemAt(index)));
  });
}

function smallCases(): Case[] {
  const arraysFrom = (smallest: number, longest: number): number[][] =>
    upTo(1, longest).flatMap((length) => everyRotation(length, smallest));
  return [...arraysFrom(2, SMALL), ...arraysFrom(-4, 5)].flatMap((items) => casesOf(items));
}

function largeCases(): Case[] {
  const middling = everyRotation(13, -9).flatMap((items) => casesOf(items));
  const long = [0, LARGE / 4, LARGE - 1].flatMap((start) => {
    const itemAt = rotation(LARGE, start, -900);
    return casesOf(arrayOf(LARGE, itemAt), landmarksOf(LARGE).map(itemAt));
  });
  return [...middling, ...long];
}

/** A slip: the well-known way, which asks which half is sorted, with `<` where it needs `<=`. */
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

export default defineSearch<[items: Items, target: number]>({
  title: "Search a rotated array",
  order: 160,
  statement:
    "`items` holds at least one whole number, all different. It was sorted, and then some " +
    "items were moved from the front to the back, or perhaps none. Return the index of " +
    "`target`, or -1 if it is absent.",
  hints: [
    "There are two rising runs. An item is in the first if it is larger than the last item. " +
      "The same test tells you which run `target` belongs in.",
    "If the midpoint is in the target's run, compare them as usual. If it is in the other " +
      "run, you already know which way to go.",
  ],
  practice: {
    group: "shape",
    worked: "16 is no larger than the last item, so it can only be in the second run.",
    invariant: "If the target is in the array, its index is from `low` to `high`.",
    idea:
      "The loop has not changed, only the way that a look says left or right. Finding the start " +
      "first, and then searching one run, is just as good.",
  },
  functionName: "rotatedSearch",
  contract: {
    ...halvingContract("every rotation of up to 8 items", {
      small: smallCases,
      large: largeCases,
      virtual: virtualCases,
    }),
    absent: -1,
  },
  form: formOf({
    inputs: [arrayInput("items"), numberInput("target")],
    example: [ROTATED, 16],
    caseOf,
    problemOf: rotationProblem,
  }),
  isSkyline: true,
  slips: [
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
      search(items, target): number {
        const [index, start] = [items.indexOf(target), rotatedStart(items)];
        return index < start ? index : index - start;
      },
      cause: "It counts from the start of the second run. Return the index among all the items.",
    },
    {
      search: (items, target) =>
        items.includes(target) ? items.filter((item) => item < target).length : -1,
      cause:
        "It returns the index that the target had before the rotation. Return where it is now.",
    },
  ],
});
