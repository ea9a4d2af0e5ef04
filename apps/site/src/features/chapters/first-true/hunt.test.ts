import { numbersIn } from "@halve/core";
import { expect, test } from "vitest";
import { commits, culpritOf, parInTests, readCommit, stepsOfHunt } from "./hunt.ts";

test("halving corners every culprit within par, and some need all of it", () => {
  const counts = numbersIn(commits).map((culprit) => {
    const tested: number[] = [];
    let left = commits;
    while (left.min < left.max) {
      tested.push(Math.floor((left.min + left.max) / 2));
      left = stepsOfHunt(tested, culprit).at(-1)?.after ?? commits;
    }
    expect(left).toEqual({ min: culprit, max: culprit });
    return tested.length;
  });
  expect(Math.max(...counts)).toBe(parInTests(1000));
});

test("k tests tell 2^k suspects apart", () => {
  expect([1, 2, 3, 128, 129, 1024].map(parInTests)).toEqual([0, 1, 2, 7, 8, 10]);
});

test("a seed fixes the culprit, and other seeds give others", () => {
  expect(culpritOf(0)).toBe(culpritOf(0));
  expect(new Set(numbersIn({ min: 1, max: 50 }).map(culpritOf)).size).toBeGreaterThan(40);
});

test("only a commit whose result is unknown can be tested", () => {
  const read = (line: string) => readCommit(line, { min: 501, max: 750 });
  expect(read(" 501 ")).toEqual({ ok: true, value: 501 });
  expect(read("500")).toEqual({ ok: false, refusal: expect.stringContaining("500 is good") });
  expect(read("750")).toEqual({ ok: false, refusal: expect.stringContaining("750 is bad") });
  expect(read("1001")).toEqual({ ok: false, refusal: expect.stringContaining("no commit 1001") });
  expect(read("half")).toHaveProperty("refusal");
});
