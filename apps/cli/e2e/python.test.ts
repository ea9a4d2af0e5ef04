import { expect, test } from "vitest";
import { scratchFolder } from "../src/testing/files.ts";
import { halve } from "../src/testing/halve.ts";

const { write } = scratchFolder();

test("two Python strategies get the figures of their twins in JavaScript", () => {
  const files = [
    write("third.py", "def strategy(low, high):\n    return low + (high - low) // 3"),
    write("third.js", "export default (low, high) => low + Math.floor((high - low) / 3);"),
    write("luck.py", "def strategy(low, high, game, rng):\n    return rng.randint(low, high)"),
  ];
  const words = `compare ${files.join(" ")} random --max 20 --trials 500 --seed 3 --threads 1 --json`;
  const [third, thirdTwin, luck, luckTwin] = JSON.parse(halve(words).stdout).strategies;
  expect(third).toMatchObject({ exact: thirdTwin.exact, sampled: thirdTwin.sampled });
  expect(luck).toMatchObject({ exact: { worst: 20 }, sampled: luckTwin.sampled });
  expect(luck.exact.mean).toBeCloseTo(luckTwin.exact.mean, 10);
});
