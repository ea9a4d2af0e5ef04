import { galloping, numbersIn } from "@halve/core";
import { openRange } from "@halve/core/games";
import { expect, test } from "vitest";
import { costOf, costsByTop, lastMatchedByCounting, worstCases } from "./facts.ts";

const secrets = numbersIn({ min: 1, max: 2048 });
const costs = secrets.map((secret) => costOf(galloping, secret));

test("k binary digits cost at most 2k - 1 guesses, and exactly that for an even secret", () => {
  for (const secret of [...secrets, 1e6, 1e9, openRange.max - 1]) {
    const most = 2 * secret.toString(2).length - 1;
    if (secret % 2 === 0) expect(costOf(galloping, secret)).toBe(most);
    else expect(costOf(galloping, secret)).toBeLessThanOrEqual(most);
  }
});

test("a top of twice the secret or more does not change Galloping's cost", () => {
  expect(secrets.map((secret) => costOf(galloping, secret, 2 * secret))).toEqual(costs);
  expect(costsByTop(1000).map((row) => row[1])).toEqual([19, 19, 19, 19]);
});

test("the chart shows Galloping's worst case up to each size", () => {
  const points = worstCases.find(({ id }) => id === "galloping")?.points.slice(0, 12) ?? [];
  expect(points).toHaveLength(12);
  for (const { x, y } of points) expect(y).toBe(Math.max(...costs.slice(0, x)));
});

test("counting up never keeps pace again after the secret that the chapter names", () => {
  expect(costs.findLastIndex((cost, index) => index + 1 <= cost) + 1).toBe(lastMatchedByCounting);
});
