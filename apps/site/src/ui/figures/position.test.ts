import { numbersIn } from "@halve/core";
import { expect, test } from "vitest";
import { centreOf, numberAt } from "./axis.ts";

const hundred = { min: 1, max: 100 };

test("a point on a number's slot aims at that number, or at the nearest that is left", () => {
  const left = { min: 51, max: 74 };
  for (const value of numbersIn(hundred)) {
    const x = 270 * centreOf(value, hundred);
    expect(numberAt(x, 270, hundred, hundred)).toBe(value);
    expect(numberAt(x, 270, hundred, left)).toBe(Math.min(74, Math.max(51, value)));
  }
});

test.each([1, 500_001, 999_961])("each of 40 numbers from %i in a million can be hit", (min) => {
  const left = { min, max: min + 39 };
  const aimAt = (x: number) => numberAt(x + 0.5, 270, { min: 1, max: 1e6 }, left);
  expect(new Set(numbersIn({ min: 0, max: 269 }).map(aimAt)).size).toBe(40);
});
