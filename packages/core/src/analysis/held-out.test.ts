import { expect, test } from "vitest";
import { createRng } from "../rng/rng.ts";
import { heldOutMeans } from "./held-out.ts";

test("two people who differ are each found first when seen, and second when not", () => {
  const { seen, unseen } = heldOutMeans([1, 1], createRng(1));
  expect(seen).toBeCloseTo(1, 10);
  expect(unseen).toBeCloseTo(2, 10);
});

test("a favourite that everyone shares carries over to the unseen picks", () => {
  const { unseen, binary } = heldOutMeans([9, 0, 0, 0, 0, 0, 0], createRng(1));
  expect(unseen).toBeCloseTo(1, 10);
  expect(binary).toBeCloseTo(3, 10);
});

test("every pick is as likely to be held out as any other", () => {
  // Fitted to one of the three 1s, the rest cost 1, 1 and 2. Fitted to the 2, they all cost 2.
  const { unseen, binary } = heldOutMeans([3, 1], createRng(1), { fitTo: 1, splits: 4000 });
  expect(unseen).toBeCloseTo((3 / 4) * (4 / 3) + (1 / 4) * 2, 1);
  expect(binary).toBeCloseTo(5 / 4, 1);
});

test("the seed fixes the splits", () => {
  const meansFor = (seed: number) => heldOutMeans([3, 1, 4, 1, 5], createRng(seed));
  expect(meansFor(1)).toEqual(meansFor(1));
  expect(meansFor(1)).not.toEqual(meansFor(2));
});

test.each([
  [[1, 0], {}, "from 2 to 100,000 picks, not 1."],
  [[1e9, 0], {}, "not 1,000,000,000."],
  [[1.5, 2], {}, "whole counts"],
  [[3, -1], {}, "zero or more"],
  [[2, 2], { fitTo: 4 }, "from 1 to 3, not 4."],
  [[2, 2], { splits: 0 }, "at least 1, not 0."],
])("the counts %j with options %j are refused", (counts, options, cause) => {
  expect(() => heldOutMeans(counts, createRng(1), options)).toThrow(cause);
});
