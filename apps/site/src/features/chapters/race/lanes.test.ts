import { stepsOf } from "@halve/core";
import { expect, test } from "vitest";
import { classicLanes, describeRace, lengthOf } from "./lanes.ts";

const lane = (name: string, guesses: number[]) => ({
  id: name,
  name,
  steps: stepsOf(guesses, 4, { min: 1, max: 9 }),
});

test("each guess of a race has its sentence", () => {
  const lanes = [lane("Hare", [5, 4]), lane("Tortoise", [1, 2, 3, 4])];
  expect(lengthOf(lanes)).toBe(4);
  expect([0, 1, 2, 3, 4].map((guesses) => describeRace(lanes, guesses))).toEqual([
    "Nobody has guessed yet.",
    "Guess 1: Hare is closest, with 4 numbers left.",
    "Guess 2: Hare finds the secret first.",
    "Guess 3: Tortoise is still going, with 6 numbers left.",
    "Guess 4: Tortoise finds the secret.",
  ]);
});

test("lanes that are level are named together", () => {
  const lanes = [lane("Ant", [5, 4]), lane("Bee", [5, 4])];
  expect(describeRace(lanes, 1)).toBe("Guess 1: Ant and Bee are closest, with 4 numbers left.");
  expect(describeRace(lanes, 2)).toBe("Guess 2: Ant and Bee tie for first.");
});

test("the seed changes Random's lane and no other", () => {
  const [first, second] = [1, 2].map((seed) =>
    classicLanes(73, seed).map((each) => JSON.stringify(each)),
  );
  expect(first?.map((each, index) => each === second?.[index])).toEqual([true, false, true, true]);
});
