import { expect, test } from "vitest";
import * as core from "./index.ts";

const { binary, defaultRange: range } = core;
const rng = core.createRng(0);
const job = { range, trials: 10, seed: 1 };

/** For each function, a call that makes sense. */
const calls = {
  adversaryVerdict: [50, range],
  analyze: [binary, range],
  bestPossible: [100],
  bestStep: [100],
  bestTotal: [100],
  checkGuess: [4, 5],
  checkSearch: [core.indexOf],
  checkStrategy: [binary, { min: 1, max: 3 }],
  createRng: [1],
  exactFigures: [binary, range],
  expectedGuesses: [binary, range],
  expectedPoints: [50, range],
  generateGuess: [1, 10, rng],
  isBestGuess: [50, range],
  judge: [4, 5],
  levelFor: [3],
  looksFor: [[1, 2, 3], 2],
  lowerBound: [[1, 2, 3], 2],
  numbersIn: [range],
  optimalFor: [[1, 2]],
  par: [100],
  play: [binary, 5, range],
  reviewGame: [[], range],
  simulate: [[binary], job],
  stepBy: [5],
  stepsOf: [[50], 5, range],
  summarize: [{ 1: 2 }],
  takeStep: [range, 50, "low"],
  trace: [binary, 5, range],
  unevenArray: [3, rng],
  updatePoints: [5, 10],
  upperBound: [[1, 2, 3], 2],
  weightedDraw: [[1, 2], { min: 1, max: 2 }],
  weightedMean: [
    [1, 2],
    [3, 4],
  ],
};

const OWN_WORDS = /must be|is a whole number|no order|outside the range|weights|empty histogram/;
/** What JavaScript itself says when a function, an array or an object is none. */
const ENGINE_WORDS = /is not (a function|iterable)|^Cannot (read|destructure|convert)/;
const REFUSAL = new RegExp(`${OWN_WORDS.source}|${ENGINE_WORDS.source}`);

test.each(Object.entries(calls))("%s refuses nonsense for each argument", (name, values) => {
  const call = Reflect.get(core, name);
  call(...values);
  for (const place of values.keys()) {
    for (const nonsense of [Number.NaN, null, {}]) {
      const spoilt = values.with(place, nonsense);
      const words = typeof values[place] === "number" ? OWN_WORDS : REFUSAL;
      expect(() => call(...spoilt), `${nonsense} as argument ${place + 1}`).toThrow(words);
    }
  }
});

test.each([
  [() => core.indexOf([1, 2, 3], undefined), "no order between 2 and undefined"],
  [() => core.indexOf<unknown>([1, 2, 3], "x"), 'no order between 2 and the text "x"'],
  [() => core.indexOf<unknown>([1, 2, 3], "2"), 'no order between 2 and the text "2"'],
  [() => core.indexOf([{ age: 1 }], { age: 2 }), "no order between an object and an object"],
  [() => core.indexOf(new Set([1]), 1), "must be an array"],
  [() => core.lowerBound([1, 2], 2, (a, b) => a > b), "must be a number, not false"],
  [() => core.lowerBound([1, 2], 2, () => {}), "must be a number, not undefined"],
  [() => core.par(Number.POSITIVE_INFINITY), "whole number, 0 or more, not Infinity"],
  [() => core.par(-1), "not -1"],
  [() => core.bestPossible(0), "1 or more, not 0"],
  [() => core.trace(binary, "12"), 'The secret must be a whole number, not the text "12".'],
  [() => core.updatePoints("5", 10), 'not the text "5"'],
  [() => core.levelFor(0), "1 or more"],
  [() => core.weightedMean([1, 2, 3], [1, 1]), "there are 2 weights"],
  [() => core.summarize({ 3: -1 }), "0 or more"],
  [() => core.summarize({ 3: 0 }), "empty histogram"],
  [() => core.checkSearch(core.lowerBound, "lowerBound"), "The options must be an object"],
  [() => core.checkSearch(core.lowerBound, { contract: "lowerbound" }), "A contract is one of"],
  [() => core.checkStrategy(binary, range, { limit: 0 }), "The limit must be 1 or more"],
  [() => core.lettersGame.start({ seed: 1, stage: 7 }), "The stage must be"],
  [() => core.numberGame.start({ seed: 1, skippedRounds: "2" }), "The round must be"],
])("%s is refused with its cause", (call, cause) => {
  expect(call).toThrow(cause);
});

test("what is odd but has an answer gets it", () => {
  expect(core.indexOf([new Date(1), new Date(2)], new Date(2))).toBe(1);
  expect(core.indexOf<number | bigint>([1n, 2n], 2)).toBe(1);
  expect([0, 2 ** 60].map(core.par)).toEqual([0, 61]);
  expect(core.formatCount(-1234.5678)).toBe("-1,234.5678");
});
