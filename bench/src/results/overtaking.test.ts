import { expect, test } from "vitest";
import type { GamesCase } from "./format.ts";
import { describeOvertaking } from "./overtaking.ts";

const row = (strategy: string, max: number, median: number) =>
  ({ strategy, range: { min: 1, max }, nsPerGame: { median, deviation: 5 } }) as GamesCase;

const againstFifty = (binaryTimes: number[]) =>
  binaryTimes.flatMap((time, index) => [
    row("binary", 10 ** (index + 1), time),
    row("brute-force", 10 ** (index + 1), 50),
  ]);

const LOST = "Brute Force is quicker than Binary at";
const WON = "numbers on, Binary is quicker than Brute Force.";

test.each([
  [[60, 40, 40], `${LOST} 10 numbers. From 100 ${WON}`],
  [[60, 48, 40], `${LOST} 10 numbers. From 1,000 ${WON}`],
  [[40, 60, 40], `${LOST} 100 numbers. From 1,000 ${WON}`],
  [[40, 40, 40], `From 10 ${WON}`],
  [[60, 40, 50], `${LOST} 10 numbers.`],
  [[54, 46, 50], "Brute Force and Binary are too close to call."],
])("Binary's times %j against a steady 50 ± 5 are told as: %s", (times, words) => {
  expect(describeOvertaking(againstFifty(times))).toBe(words);
});

test("nothing is said when only one of the two was timed", () => {
  expect(describeOvertaking([row("binary", 10, 40)])).toBeNull();
});
