import type { Case } from "@halve/core/check";
import { defineSearch } from "../../exercise.ts";
import { formOf, numberInput, sortedInput } from "../../forms.ts";
import { everyList, type Items, upTo, walk } from "../../lists.ts";
import { caseOnAnswer, contractOnAnswer, lengths } from "../../on-answer.ts";
import { trueUpTo } from "../last-true/exercise.ts";
import { spreadOut } from "./solution.js";

/** Tries every bench for each person, after every bench for the one before, and so does no halving. */
function widestGap(places: Items, count: number): number {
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

function caseOf(places: Items, count: number): Case {
  const gaps = { min: 0, max: Math.max(...places) - Math.min(...places) + 1 };
  return caseOnAnswer(places, count, trueUpTo(gaps, widestGap(places, count)));
}

function withAnyCount(places: Items): Case[] {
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

export default defineSearch<[places: Items, count: number]>({
  title: "Spread out",
  order: 190,
  statement:
    "`places` holds the positions of benches along a path, in rising order and all different. " +
    "`count` people, at least two, each take a bench of their own. There are enough. They want " +
    "the nearest two of them to be as far apart as can be. Return that distance. The path may " +
    "be up to a million million long.",
  hints: [
    "Start with an easier question: can everyone be at least some gap apart? Seat one on the " +
      "first bench, then each on the next bench that is far enough on.",
    "If a gap can be kept, so can every smaller one. That is true, then false, and you want " +
      "the last true.",
  ],
  practice: {
    group: "answer",
    worked: "At 2, 19, 38 and 56 they are at least 17 apart. With a gap of 18, only three fit.",
    invariant: "Every gap below `low` can be kept, and no gap above `high` can.",
    idea:
      "“Make the smallest as large as possible” is a search on the answer too. The check is " +
      "greedy, and halving does the rest.",
  },
  functionName: "spreadOut",
  contract: contractOnAnswer("paths of up to 5 benches, with every count", {
    small: smallCases,
    large: () => [
      ...lengths.middling.flatMap((gaps) => withAnyCount(walk(0, gaps))),
      ...[3, 2, 40, 101].map((count) => caseOf(walk(-500, lengths.many), count)),
    ],
    vast: () => [3, 6, 2].map((count) => caseOf(walk(0, lengths.huge), count)),
  }),
  form: formOf({
    inputs: [sortedInput("places"), numberInput("count")],
    example: [[2, 8, 19, 23, 38, 41, 56], 4],
    caseOf,
    problemOf(places, count): string | null {
      if (new Set(places).size < places.length) return "places: Make them all different.";
      if (places.length < 2) return "places: Enter at least two.";
      const isPossible = 2 <= count && count <= places.length;
      return isPossible ? null : `count: Use a number from 2 to ${places.length}.`;
    },
  }),
  question: "Can everyone be this far apart?",
  slips: [
    {
      search: (places, count) => spreadOut(places, count) + 1,
      cause: "It returns the first gap that cannot be kept. The answer is the one before.",
    },
    {
      search: (places, count) => spreadOut(places, count) - 1,
      cause:
        "Each answer is one too small. Check that people exactly the gap apart count as far enough, and which bound you return.",
    },
    {
      search: (places, count) => spreadOut(places, count + 1),
      cause:
        "It finds the gap for one person too many. Check that the one on the first bench is counted, and that exactly enough will do.",
    },
    {
      search: (places, count) =>
        Math.floor((Math.max(...places) - Math.min(...places)) / (count - 1)),
      cause: "It spaces the people evenly, but they can sit only where there is a bench.",
    },
  ],
});
