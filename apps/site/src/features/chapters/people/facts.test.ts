import { weightedMean } from "@halve/core";
import { expect, test } from "vitest";
import { surveyWeights } from "../../picks/survey.ts";
import { bySize, halves, onEvenSecrets, oneClass, people, picksOf, surveyCosts } from "./facts.ts";

test("the survey has its known counts and costs", () => {
  expect([surveyWeights.length, people, picksOf(50), picksOf(37)]).toEqual([100, 1355, 217, 9]);
  expect(weightedMean(surveyCosts.binary, surveyWeights)).toBe(6995 / 1355);
  expect(weightedMean(surveyCosts.best, surveyWeights)).toBe(6105 / 1355);
  expect(halves.unseen).toBeCloseTo(4.65, 1);
});

test("the survey's tree opens with 50, lifts 7, and sinks 91, which nobody picked", () => {
  expect([50, 7, 91].map((number) => surveyCosts.best[number - 1])).toEqual([1, 3, 10]);
  expect([picksOf(91), onEvenSecrets.worst]).toEqual([0, 10]);
});

test("one class's tree shines on that class and is about level with Binary on others", () => {
  expect(oneClass.binary - oneClass.seen).toBeGreaterThan(1.5);
  expect(Math.abs(oneClass.binary - oneClass.unseen)).toBeLessThan(0.1);
});

test("the more picks a tree is fitted to, the less they flatter it", () => {
  const gaps = bySize.map(({ seen, unseen }) => unseen - seen);
  expect(gaps).toEqual(gaps.toSorted((a, b) => b - a));
});
