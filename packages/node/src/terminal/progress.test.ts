import { expect, test } from "vitest";
import { describeProgress } from "./progress.ts";

test("the time left follows from the pace so far", () => {
  expect(describeProgress(250, 1000, 10_000)).toContain("25% of 1,000 trials, about 30 s left");
  expect(describeProgress(0, 1000, 180_000)).toContain("3 min so far");
});
