import { binary, catalog, createRng, numbersIn, treeDepths } from "@halve/core";
import { expect, test } from "vitest";
import { centreOf, linearAxis, logAxis, numberAt, slotAxis } from "./axis.ts";
import { binWidth, meanBins, shareBins, thin } from "./bins.ts";
import { labelsOf, levelsOf, nodesToDraw, pathLabels, pathTo, treeOf } from "./DecisionTree.tsx";
import { spread } from "./LinePlot.tsx";
import { barsPath } from "./paths.ts";

const texts = (axis) => axis.ticks.map(({ text }) => text);

test("a linear axis runs from zero to a round number, even with no data", () => {
  expect(linearAxis([3, 97]).at(50)).toBe(0.5);
  expect(linearAxis([-10, 10]).at(0)).toBe(0.5);
  expect(linearAxis([]).at(0)).toBe(0);
  expect(texts(linearAxis([1]))).toEqual(["0", "1"]);
});

test("a log axis has a few round ticks, from one value to the widest range", () => {
  expect(texts(logAxis([5.8, 50.5]))).toEqual(["5", "10", "20", "50", "100"]);
  expect(texts(logAxis([1, 2 ** 53]))).toEqual(["1", "1K", "1M", "1B", "1T", "1e15"]);
  expect(logAxis([1, 100]).at(10)).toBeCloseTo(0.5);
  expect(logAxis([]).at(1)).toBe(0);
});

test("a slot axis marks whole numbers only, starting with the first", () => {
  expect(texts(slotAxis({ min: 1, max: 100 }))).toEqual(["1", "20", "40", "60", "80", "100"]);
  expect(texts(slotAxis({ min: -2, max: 1 }))).toEqual(["-2", "-1", "0", "1"]);
  expect(texts(slotAxis({ min: 5, max: 5 }))).toEqual(["5"]);
});

test("bins have a round width, and the last may be short", () => {
  expect([1000, 1001, 1e6].map((size) => binWidth(size, 1000))).toEqual([1, 2, 1000]);
  expect(meanBins({ min: -1, max: 1 }, [1, 2, 6], 2)).toEqual([
    { min: -1, max: 0, value: 1.5 },
    { min: 1, max: 1, value: 6 },
  ]);
});

test("a million equal bars become a hundred equal shares", () => {
  const range = { min: 1, max: 1e6 };
  const bars = numbersIn(range).map((guesses) => ({ guesses, games: 1 }));
  expect(shareBins(range, bars, 120).map(({ value }) => value)).toEqual(Array(100).fill(0.01));
});

test("a bar stands on the axis, inside its number's slot", () => {
  const path = barsPath([{ min: 2, max: 2, value: 5 }], { min: 1, max: 2 }, linearAxis([10]));
  expect(path).toBe("M55 100L55 50L95 50L95 100Z");
});

test("crowded names move apart, in order and inside the plot", () => {
  expect(spread([1, 0.25, 1], 0.25)).toEqual([0.75, 0.25, 1]);
});

test("thinning keeps both ends", () => {
  expect(thin([1, 2, 3, 4, 5, 6], 3)).toEqual([1, 4, 6]);
  expect(thin([1], 2)).toEqual([1]);
});

test.each(catalog)("each path in $name's tree is a legal game", ({ strategy }) => {
  const range = { min: -20, max: 40 };
  for (const node of treeOf(range, treeDepths(strategy, range, createRng(7)))) {
    let { min, max } = range;
    for (const [index, { value, depth }] of pathTo(node).entries()) {
      expect([depth, min <= value && value <= max]).toEqual([index + 1, true]);
      if (value < node.value) min = value + 1;
      else max = value - 1;
    }
  }
});

test("a phone labels all of Binary's 15 numbers, and the top four levels of its 100", () => {
  const labelled = (range) => {
    const levels = levelsOf(treeOf(range, treeDepths(binary, range, createRng(1))));
    return labelsOf(levels, range).filter(({ fitsPhone }) => fitsPhone).length;
  };
  expect([labelled({ min: 1, max: 15 }), labelled({ min: 1, max: 100 })]).toEqual([15, 15]);
});

test("a tall tree is sampled, and its secret keeps a label", () => {
  const range = { min: 1, max: 50_000 };
  const nodes = treeOf(range, numbersIn(range));
  expect(nodesToDraw(levelsOf(nodes)).length).toBeLessThanOrEqual(2000);
  expect(pathLabels(pathTo(nodes[776]), 50_000).at(-1).value).toBe(777);
});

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
