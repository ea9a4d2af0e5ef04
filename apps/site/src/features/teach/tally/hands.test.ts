import { expect, test } from "vitest";
import { pooled, problemWithHands, withEntry } from "./hands.ts";

test("hands are added to the games that were typed", () => {
  const stored = withEntry(withEntry(withEntry(null, 6, "120"), 4, " 35 "), 0, "0");
  expect(pooled({ 7: 2, 15: 1 }, stored)).toEqual({ 5: 35, 7: 122, 15: 1 });
  expect(problemWithHands(stored)).toBeNull();
});

test.each(["many", "-3", "2.5", "10000"])("%j hands are named and left out", (entry) => {
  const stored = withEntry(withEntry(null, 6, "4"), 2, entry);
  expect(pooled({}, stored)).toEqual({ 7: 4 });
  expect(problemWithHands(stored)).toContain("for 3 guesses");
});

test("several bad entries share one message", () => {
  expect(problemWithHands("ten\n4\n-2\n3 4")).toContain("for 1, 3 and 4 guesses are left out");
});

test("nothing is stored once every entry is erased", () => {
  expect(withEntry(withEntry(null, 3, "9"), 3, "")).toBeNull();
});
