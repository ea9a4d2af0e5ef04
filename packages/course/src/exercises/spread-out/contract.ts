import type { Case, Contract } from "@halve/core/check";
import { everyList, noCases, tier, upTo, walk } from "../../cases.ts";
import { formOf, numberInput, sortedInput } from "../../forms.ts";
import {
  caseOnAnswer,
  countingEveryRead,
  HUGE_LENGTHS,
  MANY_LENGTHS,
  MIDDLING_LISTS,
} from "../../on-answer.ts";
import { trueUpTo } from "../last-true/contract.ts";

/** Tries every bench for each person, after every bench for the one before, and so does no halving. */
function widestGap(places: readonly number[], count: number): number {
  let gaps = places.map(() => Infinity);
  for (let person = 2; person <= count; person++) {
    const before = gaps;
    gaps = places.map((place, at) =>
      Math.max(
        0,
        ...places
          .slice(0, at)
          .map((earlier, index) => Math.min(before[index] as number, place - earlier)),
      ),
    );
  }
  return Math.max(...gaps);
}

function caseOf(places: readonly number[], count: number): Case {
  const gaps = { min: 0, max: Math.max(...places) - Math.min(...places) + 1 };
  return caseOnAnswer(places, count, trueUpTo(gaps, widestGap(places, count)));
}

function withAnyCount(places: readonly number[]): Case[] {
  return upTo(2, places.length).map((count) => caseOf(places, count));
}

function smallCases(): Case[] {
  const everyGap = upTo(1, 4).flatMap((count) => everyList([3, 1, 6], count));
  const paths = [
    ...everyGap.map((gaps) => walk(2, gaps)),
    ...everyGap.filter(({ length }) => length < 4).map((gaps) => walk(-9, gaps)),
  ];
  return paths.flatMap(withAnyCount);
}

export const contract: Contract = {
  cases: {
    small: tier(smallCases),
    large: tier(() => [
      ...MIDDLING_LISTS.flatMap((gaps) => withAnyCount(walk(0, gaps))),
      ...[3, 2, 40, 101].map((count) => caseOf(walk(-500, MANY_LENGTHS), count)),
    ]),
    vast: tier(() => [3, 6, 2].map((count) => caseOf(walk(0, HUGE_LENGTHS), count))),
    overflowing: noCases,
  },
  ...countingEveryRead("paths of up to 5 benches, with every count"),
};

export const form = formOf({
  inputs: [sortedInput("places"), numberInput("count")],
  example: [[2, 8, 19, 23, 38, 41, 56], 4],
  caseOf,
  problemOf(places, count): string | null {
    if (new Set(places).size < places.length) return "places: Make them all different.";
    if (places.length < 2) return "places: Enter at least two.";
    const isPossible = 2 <= count && count <= places.length;
    return isPossible ? null : `count: Use a number from 2 to ${places.length}.`;
  },
});
