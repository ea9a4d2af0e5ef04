import { expect, test } from "vitest";
import { createRng } from "../rng/rng.ts";
import { numbersIn } from "../search/range.ts";
import { binary } from "../strategies/binary.ts";
import { bruteForce } from "../strategies/brute-force.ts";
import { random } from "../strategies/random.ts";
import { treeDepths } from "./tree.ts";

function isTree(depths, depth = 1) {
  if (depths.length === 0) return true;
  const root = depths.indexOf(depth);
  return (
    root >= 0 &&
    [depths.slice(0, root), depths.slice(root + 1)].every((side) => isTree(side, depth + 1))
  );
}

test("Binary's tree has one, two and four numbers on its levels", () => {
  expect(treeDepths(binary, { min: -3, max: 3 }, createRng(1))).toEqual([3, 2, 3, 1, 3, 2, 3]);
});

test("Brute Force's tree may be deeper than the call stack", () => {
  const range = { min: 1, max: 50_000 };
  expect(treeDepths(bruteForce, range, createRng(1))).toEqual(numbersIn(range));
});

test("a strategy that draws gives one true tree for each seed", () => {
  const drawn = (seed) => treeDepths(random, { min: 1, max: 100 }, createRng(seed));
  expect(isTree(drawn(1))).toBe(true);
  expect(drawn(1)).toEqual(drawn(1));
  expect(drawn(1)).not.toEqual(drawn(2));
});

test("an illegal guess and an empty range are refused", () => {
  expect(() => treeDepths(() => 0, { min: 1, max: 3 }, createRng(1))).toThrow("It guessed 0");
  expect(() => treeDepths(binary, { min: 3, max: 1 }, createRng(1))).toThrow("is empty");
});
