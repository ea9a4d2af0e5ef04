import { search } from "@halve/course/exercises/search/solution.js";
import { expect, test } from "vitest";
import { absent, missedIn, present, unsorted } from "./facts.ts";
import { lostIndex, momentsOf, type Search } from "./moments.ts";
import { describeDisorder, narrate } from "./narration.ts";
import { searchSchema } from "./settings.ts";

const losses = (each: Search) => momentsOf(each).map(({ left }) => lostIndex(each, left));
const ending = (each: Search) =>
  momentsOf(each)
    .map((moment) => narrate(each, moment))
    .at(-1);

test("the invariant holds throughout on a sorted array, and breaks at a misleading look", () => {
  for (let target = 0; target < 220; target++) {
    expect(new Set(losses({ ...present, target }))).toEqual(new Set([null]));
  }
  expect(losses(unsorted).slice(0, 6)).toEqual([null, null, null, null, 8, 8]);
});

test("the last sentence tells a find, a true absence and a miss apart", () => {
  expect(ending(present)).toContain("returns index 8 after 4 looks");
  expect(ending(absent)).toContain("20 is not in the array");
  expect(ending(unsorted)).toContain("wrong: 58 is at index 8");
});

test("the items said to be missed are those that the listing misses", () => {
  const items = [...unsorted.items];
  expect(missedIn(items)).toEqual(items.filter((item) => search(items, item) === -1));
  expect(missedIn(items)).toEqual(items.slice(8));
});

test("disorder is named, and duplicates are no disorder", () => {
  expect(describeDisorder([1, 9, 4])).toContain("9 comes before 4");
  expect(describeDisorder([1, 4, 4])).toBeNull();
});

test("an array is read with or without brackets, and a bad one is refused with its cause", () => {
  const { read } = searchSchema.parameters.items;
  expect(read(" [5,10, -2] ")).toEqual({ ok: true, value: [5, 10, -2] });
  expect(read("100,200,300")).toEqual({ ok: true, value: [100, 200, 300] });
  for (const text of ["1,000, 2,000", "1,000", "1,000,2,000", "5, 1,500"]) {
    expect(read(text)).toEqual({
      ok: false,
      refusal: expect.stringMatching(/^Is 1,[05]00 one number/),
    });
  }
  expect(read("1, two")).toEqual({ ok: false, refusal: expect.stringContaining("with commas") });
  expect(read("1, 10000")).toEqual({
    ok: false,
    refusal: expect.stringContaining("10000 does not fit"),
  });
  expect(read(`${"1,".repeat(32)}1`)).toEqual({
    ok: false,
    refusal: expect.stringContaining("has 33"),
  });
});
