import * as fc from "fast-check";
import { expect, test } from "vitest";
import { binary, catalog, createSimulator, random, simulate } from "../index.ts";
import { ranges, seeded } from "../search/testing/arbitraries.ts";

const builtIns = catalog.map(({ strategy }) => strategy);
const job = { range: { min: 1, max: 100 }, trials: 150_000, seed: 4 };

test("tallying gives the same histograms as playing every game", async () => {
  await fc.assert(
    fc.property(
      ranges(6000),
      fc.integer({ min: 1, max: 300 }),
      fc.integer(),
      (range, trials, seed) => {
        const small = { range, trials, seed };
        expect(simulate(builtIns, small)).toEqual(simulate(builtIns, small, { tally: false }));
      },
    ),
    { ...seeded, numRuns: 40 },
  );
  expect(simulate(builtIns, job)).toEqual(simulate(builtIns, job, { tally: false }));
});

test("only a built-in strategy that never draws is tallied", () => {
  const copy = (low, high) => binary(low, high);
  expect(createSimulator([binary, random, copy], job).methods).toEqual([
    "tallied",
    "played",
    "played",
  ]);
  expect(createSimulator([binary], job, { tally: false }).methods).toEqual(["played"]);
});

test("the order of blocks does not matter", () => {
  const simulator = createSimulator([random, binary], job);
  for (const block of [2, 0, 1]) simulator.run(block);
  expect(simulator.histograms()).toEqual(simulate([random, binary], job));
});
