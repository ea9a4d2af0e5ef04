import { expect, test } from "vitest";
import { costs, ofBinary, ofBruteForce, ofByTen, ofRandom, percentOver, wins } from "./facts.ts";

test("Binary loses 14 games to By Ten and 5 to Brute Force", () => {
  expect(wins(costs["by-ten"], costs.binary)).toHaveLength(14);
  expect(wins(costs["brute-force"], costs.binary)).toEqual([1, 2, 3, 4, 5]);
});

test("the share of long games leaves out those of exactly the given length", () => {
  expect(percentOver(6, ofBinary)).toBe(37);
  expect(percentOver(7, ofBruteForce)).toBe(93);
});

test("Random beats By Ten on the mean and loses on the worst case, as the prose says", () => {
  expect(ofRandom.mean).toBeLessThan(ofByTen.mean);
  expect(ofRandom.worst).toBeGreaterThan(ofByTen.worst);
});
