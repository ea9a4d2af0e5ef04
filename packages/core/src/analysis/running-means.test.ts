import { expect, test } from "vitest";
import { binary, random } from "../index.ts";
import { summarize } from "./histogram.ts";
import { BLOCK_SIZE } from "./job.ts";
import { runningMeans } from "./running-means.ts";
import { simulate } from "./simulate.ts";

const job = { range: { min: -3, max: 20 }, trials: 1, seed: 9 };
const strategies = [binary, random];

test.each([
  [1, [1]],
  [10, [1, 2, 5, 10]],
  [73, [1, 2, 5, 10, 20, 50, 73]],
])("the checkpoints of %i trials are %j", (trials, checkpoints) => {
  const [result] = runningMeans([binary], { ...job, trials });
  expect(result?.points.map((point) => point.trials)).toEqual(checkpoints);
});

test.each([7, BLOCK_SIZE, 2 * BLOCK_SIZE + 1])(
  "over %i trials, each point is the mean of a simulation that stops there",
  (trials) => {
    const results = runningMeans(strategies, { ...job, trials });
    expect(results.map(({ histogram }) => histogram)).toEqual(
      simulate(strategies, { ...job, trials }),
    );
    results.forEach(({ points }, index) => {
      for (const point of points) {
        const histograms = simulate(strategies, { ...job, trials: point.trials });
        expect(point.mean).toBe(histograms.map(summarize)[index]?.mean);
      }
    });
  },
);

test("progress never goes back, and ends on the last trial", () => {
  const reports: number[] = [];
  runningMeans([binary], { ...job, trials: 300_000 }, { onProgress: (done) => reports.push(done) });
  expect(reports).toEqual([...reports].sort((first, second) => first - second));
  expect(reports.at(-1)).toBe(300_000);
});

test("a job with no trials is refused", () => {
  expect(() => runningMeans([binary], { ...job, trials: 0 })).toThrow("greater than 0");
});
