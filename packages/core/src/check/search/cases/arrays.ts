import { numbersIn, type Range } from "../../../search/range.ts";
import type { Verdict } from "../../../search/step.ts";
import { type Case, type Cases, MIDDLING_LENGTHS, searchSizes, VAST_LENGTHS } from "../case.ts";
import { type ArrayRow, arrayRow, virtualRow } from "../row.ts";

/** How many items are below the target, and how many equal it. Every answer follows from these. */
export interface Counts {
  readonly below: number;
  readonly equal: number;
}

/** What one kind of search on a sorted array is asked. */
export interface ArrayQuestion {
  expected(counts: Counts): Range;
  /** What an item that equals the target tells the search. */
  readonly onEqual: Verdict;
}

type Input = readonly [items: readonly number[], target: number];

/** Uneven, and with a gap between any two, so that there is always an absent target to try. */
const SMALL_ITEMS = [4, 8, 15, 19, 23, 42, 47, 60];
/** Code that mistakes a zero or a sign shows it on so few items. */
const LONGEST_LOWERED = 5;

function caseOn(question: ArrayQuestion, row: ArrayRow, target: number, counts: Counts): Case {
  const verdictAt = (index: number): Verdict => {
    if (row.at(index) === target) return question.onEqual;
    return row.at(index) < target ? "low" : "high";
  };
  return { row, values: [row, target], expected: question.expected(counts), verdictAt };
}

/** The oracle counts every item, so it shares no mistake with a search that halves. */
export function arrayCase(question: ArrayQuestion, items: readonly number[], target: number): Case {
  const below = items.filter((item) => item < target).length;
  const equal = items.filter((item) => item === target).length;
  return caseOn(question, arrayRow(items), target, { below, equal });
}

/** Every pattern of equal neighbours: bit i of `pattern` says that item i + 1 repeats item i. */
function itemsWith(length: number, pattern: number): number[] {
  let distinct = 0;
  return Array.from({ length }, (_, index) => {
    if (index > 0 && ((pattern >> (index - 1)) & 1) === 0) distinct++;
    return SMALL_ITEMS[distinct] as number;
  });
}

/** Each target that is present, below, between or above. */
function everyTarget(items: readonly number[]): Input[] {
  const present = [...new Set(items)];
  const targets = [...present, (items[0] ?? 5) - 1, ...present.map((item) => item + 1)];
  return [...new Set(targets)].map((target) => [items, target]);
}

function lowered([items, target]: Input, by: number): Input {
  return [items.map((item) => item - by), target - by];
}

/** The friendliest numbers come first. Then a zero stands in for the target, and for each item. */
export function* smallInputs(): Generator<Input> {
  for (let length = 0; length <= searchSizes.small; length++) {
    const patterns = numbersIn({ min: 0, max: Math.ceil(2 ** (length - 1)) - 1 });
    const inputs = patterns.flatMap((pattern) => everyTarget(itemsWith(length, pattern)));
    yield* inputs;
    if (length > LONGEST_LOWERED) continue;
    yield* inputs.map((input) => lowered(input, input[1]));
    const distinct = itemsWith(length, 0);
    for (const by of [...distinct, 100]) {
      yield* everyTarget(distinct).map((input) => lowered(input, by));
    }
  }
}

/** The middling lengths, then items that grow unevenly through zero, then long runs of repeats. */
export function* largeInputs(): Generator<Input> {
  const arrayOf = (length: number, itemAt: (index: number) => number): number[] =>
    Array.from({ length }, (_, index) => itemAt(index));
  for (const length of MIDDLING_LENGTHS) {
    yield* everyTarget(arrayOf(length, (index) => Math.floor(1.5 * index) - 9));
  }
  const uneven = arrayOf(searchSizes.large, (index) => 2 * (index - 100) * Math.abs(index - 100));
  yield* everyTarget(uneven).filter((_, place) => place % 40 === 0);
  yield* everyTarget(arrayOf(searchSizes.large, () => 7));
  yield* everyTarget(arrayOf(searchSizes.large, (index) => Math.floor(index / 300)));
}

/** Item i is 2i, so the counts need no scan. */
function* virtualCases(question: ArrayQuestion, length: number): Generator<Case> {
  const row = virtualRow(length, (index) => 2 * index);
  for (const index of [0, 1, length / 4, length / 2 + 1, length - 2, length - 1]) {
    yield caseOn(question, row, 2 * index, { below: index, equal: 1 });
    yield caseOn(question, row, 2 * index + 1, { below: index + 1, equal: 0 });
  }
}

export function arrayCases(question: ArrayQuestion): Cases {
  const stored = (inputs: () => Iterable<Input>): (() => Case[]) => {
    let cases: Case[] | undefined;
    return () => {
      cases ??= Array.from(inputs(), (input) => arrayCase(question, ...input));
      return cases;
    };
  };
  return {
    small: stored(smallInputs),
    large: stored(largeInputs),
    vast: () => VAST_LENGTHS.flatMap((length) => [...virtualCases(question, length)]),
    overflowing: () => virtualCases(question, searchSizes.virtual),
  };
}
