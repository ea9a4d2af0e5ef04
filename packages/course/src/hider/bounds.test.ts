import * as fc from "fast-check";
import { expect, test } from "vitest";
import { asChances, boundsOf, dot, isTree, prove } from "./bounds.ts";

function everyTree(size: number): number[][] {
  if (size === 0) return [[]];
  return Array.from({ length: size }, (_, below) =>
    everyTree(below).flatMap((left) =>
      everyTree(size - 1 - below).map((right) => [...left, 0, ...right].map((depth) => depth + 1)),
    ),
  ).flat();
}

const only = (depths: number[]) => [{ chance: 1, depths }];

test("the lower bound is the best mean among all trees", async () => {
  const weights = fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1, maxLength: 7 });
  const property = fc.property(weights.map(asChances), (chooser) => {
    const guesser = only(chooser.map((_, place) => place + 1));
    const means = everyTree(chooser.length).map((tree) => dot(chooser, tree));
    expect(boundsOf({ chooser, guesser })?.lower).toBeCloseTo(Math.min(...means), 12);
  });
  await fc.assert(property, { seed: 1 });
});

test("of all lists of four depths, just the real trees pass", () => {
  const lists = Array.from({ length: 5 ** 4 }, (_, code) =>
    [...code.toString(5).padStart(4, "0")].map(Number),
  );
  expect(lists.filter((list) => isTree(list)).sort()).toEqual(everyTree(4).sort());
});

test("mixes that are playable but not the best prove no value", () => {
  const mixes = { chooser: [0, 1, 0], guesser: only([2, 1, 2]) };
  expect(boundsOf(mixes)).toEqual({ lower: 1, upper: 2 });
  expect(prove(mixes)).toBeNull();
});

test.each([
  ["an impossible tree", [0.5, 0.5], only([1, 1])],
  ["a tree for another range", [0.5, 0.5], only([1])],
  ["chances that add up to more than 1", [1, 1], only([1, 2])],
  ["a negative chance", [2, -1], only([1, 2])],
  ["no trees", [0.5, 0.5], []],
])("there are no bounds with %s", (_, chooser, guesser) => {
  expect(boundsOf({ chooser, guesser })).toBeNull();
});
