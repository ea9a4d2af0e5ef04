import { afterEach, expect, test, vi } from "vitest";
import { timeCall } from "./timing.ts";

afterEach(() => vi.restoreAllMocks());

test("a batch outlasts a clock that ticks once a millisecond", () => {
  let microseconds = 0;
  vi.spyOn(performance, "now").mockImplementation(() => Math.floor(microseconds / 1000));
  const ns = timeCall(() => {
    microseconds += 7;
  }, 20);
  expect(Math.abs(ns / 7000 - 1)).toBeLessThan(0.05);
});
