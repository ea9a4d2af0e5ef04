import { expect, test, vi } from "vitest";
import { catalogEntry } from "../strategies/catalog.ts";
import {
  type ComparisonHost,
  comparisonOf,
  comparisonTable,
  findingsOf,
  runComparison,
} from "./comparison.ts";
import { exactFigures } from "./exact.ts";
import { sampledFigures } from "./histogram.ts";

const contenders = ["binary", "brute-force"].map(catalogEntry);
const range = { min: 1, max: 3 };
const settings = { range, seed: 4, trials: 2 };

function hostWith(changes: Partial<ComparisonHost<(typeof contenders)[number]>> = {}) {
  return {
    examine: ({ strategy }) => findingsOf(strategy, range, exactFigures(strategy, range)),
    sample: vi.fn(async () => [{ 1: 2 }, { 3: 2 }]),
    ...changes,
  };
}

test("each contender gets its own exact figures and its own sample", async () => {
  const strategies = [
    { id: "binary", exact: { worst: 2 }, sampled: { mean: 1 } },
    { id: "brute-force", exact: { worst: 3 }, sampled: { mean: 3 } },
  ];
  const outcome = await runComparison(contenders, settings, hostWith());
  expect(outcome).toMatchObject({ ok: true, value: { seed: 4, strategies } });
});

test("without trials, nothing is sampled", async () => {
  const host = hostWith();
  const outcome = await runComparison(contenders, { ...settings, trials: null }, host);
  expect(outcome).toMatchObject({ value: { strategies: [{ sampled: null }, {}] } });
  expect(host.sample).not.toHaveBeenCalled();
});

test("a job is refused for the work of all its contenders together", async () => {
  const figures = { exact: null, reason: "It is too slow." };
  const host = hostWith({ examine: () => ({ figures, guessesPerTrial: 3e11 }) });
  const problem = expect.stringContaining("about 1,200,000,000,000 guesses");
  expect(await runComparison(contenders, settings, host)).toEqual({ ok: false, refusal: problem });
  expect(host.sample).not.toHaveBeenCalled();
});

test.each(["examine", "sample"])("a stop in %s stops the comparison", async (step) => {
  const host = hostWith({ [step]: () => null });
  expect(await runComparison(contenders, settings, host)).toBeNull();
});

test("the 95% interval is Student's", () => {
  const margin = ({ mean, interval }) => interval.high - mean;
  expect(margin(sampledFigures({ 1: 1, 3: 1 }))).toBeCloseTo(12.706, 3);
  expect(margin(sampledFigures({ 1: 5, 3: 5 }))).toBeCloseTo(2.262 / 3, 2);
  expect(sampledFigures({ 4: 1 }).interval).toBeNull();
});

test("a comparison's table has a cell under every heading", () => {
  const row = { id: "a.ts", name: "a", exact: null, reason: "State.", histogram: { 1: 1, 2: 1 } };
  const [header, cells] = comparisonTable(comparisonOf(settings, [row]));
  expect(Object.fromEntries(header.map((name, index) => [name, cells[index]]))).toMatchObject({
    id: "a.ts",
    seed: 4,
    exact_mean: null,
    sampled_mean: 1.5,
    reason: "State.",
    weighted: "no",
  });
  const weighted = comparisonTable(comparisonOf({ ...settings, weights: [1, 0, 2] }, [row]));
  expect(weighted.map((line) => line.at(-1))).toEqual(["weighted", "yes"]);
});
