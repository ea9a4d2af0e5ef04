import { firstTrue } from "@halve/core";
import { type Case, firstTrueCase, type TestRow } from "@halve/core/check";
import { defineSearch } from "../../exercise.ts";
import { arrayInput, formOf, numberInput } from "../../forms.ts";
import { everyList, type Items, upTo, walk } from "../../lists.ts";
import { caseOnAnswer, contractOnAnswer, lengths } from "../../on-answer.ts";
import { pagesADay } from "./solution.js";

const pagesIn = (book: Items): number => book.reduce((sum, pages) => sum + pages);

/** Tries every place at which each day could start, and so does no halving. */
function smallestLimit(book: Items, days: number): number {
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

function caseOf(book: Items, days: number): Case {
  const limits = { min: 0, max: pagesIn(book) };
  const { row } = firstTrueCase(limits, smallestLimit(book, days));
  return caseOnAnswer(book, days, row as TestRow);
}

function withAnyDays(book: Items): Case[] {
  return upTo(1, book.length + 1).map((days) => caseOf(book, days));
}

/** For a slip. Like the solution's count, it assumes that every chapter fits in a day. */
function seemsEnough(book: Items, days: number, limit: number): boolean {
  let [needed, today] = [1, 0];
  for (const pages of book) {
    if (today + pages > limit) [needed, today] = [needed + 1, 0];
    today += pages;
  }
  return needed <= days;
}

export default defineSearch<[book: Items, days: number]>({
  title: "Pages a day",
  order: 180,
  statement:
    "`book` holds the length of each chapter, in pages, and has at least one. You read them " +
    "in order, and never stop partway through one. Return the smallest daily limit of pages " +
    "that gets you through in at most `days` days, which is 1 or more. A book may have up to a " +
    "million million pages.",
  hints: [
    "Start with an easier question: is some limit enough? Fill each day with as many chapters " +
      "as fit, and count the days.",
    "If a limit is enough, so is every larger one. That is false, then true.",
    "No limit below the longest chapter can work, and the whole book in a day always does. " +
      "Halve between those two.",
  ],
  practice: {
    group: "answer",
    worked:
      "At 85 a day you read 31 + 12, then 48 + 25, then 40 + 9 + 36. At 84 you need a fourth " +
      "day.",
    invariant: "No limit below `low` is enough, and every limit above `high` is.",
    idea:
      "When an answer is hard to find but easy to check, halve the answers. Words such as “the " +
      "smallest limit that” are the clue.",
  },
  functionName: "pagesADay",
  contract: contractOnAnswer("books of up to 4 chapters, with every number of days", {
    small: () => upTo(1, 4).flatMap((length) => everyList([3, 7, 1], length).flatMap(withAnyDays)),
    large: () => [
      ...lengths.middling.flatMap(withAnyDays),
      ...[3, 1, 40, 100].map((days) => caseOf(lengths.many, days)),
    ],
    vast: () => [2, 5, 1].map((days) => caseOf(lengths.huge, days)),
  }),
  form: formOf({
    inputs: [arrayInput("book"), numberInput("days", { min: 1, max: 1000 })],
    example: [[31, 12, 48, 25, 40, 9, 36], 3],
    caseOf,
    problemOf: (book) =>
      book.length === 0 || Math.min(...book) < 1
        ? "book: Enter at least one chapter, each of a page or more."
        : null,
  }),
  question: "Is this daily limit enough?",
  slips: [
    ...[0, 1].map((low) => ({
      search: (book: Items, days: number) =>
        firstTrue(low, pagesIn(book), (limit) => seemsEnough(book, days, limit)),
      cause:
        "It allows a limit below the longest chapter, which would then never fit. No such limit is enough.",
    })),
    {
      search: (book, days) => pagesADay(book, days + 1),
      cause:
        "It allows one day too many. Check that the last day is counted, even if it is not full.",
    },
    {
      search: (book, days) => pagesADay(book, days) - 1,
      cause: "It returns the last limit that is not enough. The answer is the next one.",
    },
    {
      search: (book, days) => Math.max(...book, Math.ceil(pagesIn(book) / days)),
      cause: "It shares the pages evenly among the days, but a chapter cannot be split.",
    },
  ],
});
