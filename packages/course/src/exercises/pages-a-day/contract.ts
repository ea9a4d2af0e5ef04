import { type Case, type Contract, firstTrueCase, type TestRow } from "@halve/core/check";
import { everyList, noCases, tier, upTo, walk } from "../../cases.ts";
import { arrayInput, formOf, numberInput } from "../../forms.ts";
import {
  caseOnAnswer,
  countingEveryRead,
  HUGE_LENGTHS,
  MANY_LENGTHS,
  MIDDLING_LISTS,
} from "../../on-answer.ts";

/** Tries every place at which each day could start, and so does no halving. */
function smallestLimit(book: readonly number[], days: number): number {
  const pagesBefore = walk(0, book);
  let limits = pagesBefore;
  for (let day = 2; day <= Math.min(days, book.length); day++) {
    const sooner = limits;
    limits = pagesBefore.map((pages, end) =>
      Math.min(
        ...upTo(0, end).map((start) =>
          Math.max(sooner[start] as number, pages - (pagesBefore[start] as number)),
        ),
      ),
    );
  }
  return limits.at(-1) as number;
}

function caseOf(book: readonly number[], days: number): Case {
  const limits = { min: 0, max: book.reduce((sum, pages) => sum + pages) };
  const { row } = firstTrueCase(limits, smallestLimit(book, days));
  return caseOnAnswer(book, days, row as TestRow);
}

function withAnyDays(book: readonly number[]): Case[] {
  return upTo(1, book.length + 1).map((days) => caseOf(book, days));
}

function smallCases(): Case[] {
  return upTo(1, 4).flatMap((length) => everyList([3, 7, 1], length).flatMap(withAnyDays));
}

export const contract: Contract = {
  cases: {
    small: tier(smallCases),
    large: tier(() => [
      ...MIDDLING_LISTS.flatMap(withAnyDays),
      ...[3, 1, 40, 100].map((days) => caseOf(MANY_LENGTHS, days)),
    ]),
    vast: tier(() => [2, 5, 1].map((days) => caseOf(HUGE_LENGTHS, days))),
    overflowing: noCases,
  },
  ...countingEveryRead("books of up to 4 chapters, with every number of days"),
};

export const form = formOf({
  inputs: [arrayInput("book"), numberInput("days", { min: 1, max: 1000 })],
  example: [[31, 12, 48, 25, 40, 9, 36], 3],
  caseOf,
  problemOf: (book) =>
    book.length === 0 || Math.min(...book) < 1
      ? "book: Enter at least one chapter, each of a page or more."
      : null,
});
