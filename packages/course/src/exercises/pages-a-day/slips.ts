import { firstTrue } from "@halve/core";
import type { Slip } from "@halve/core/check";
import { pagesADay } from "./solution.js";

type Book = readonly number[];

const pagesIn = (book: Book): number => book.reduce((sum, pages) => sum + pages);

/** Counts as the solution does, which takes it on trust that every chapter fits in a day. */
function seemsEnough(book: Book, days: number, limit: number): boolean {
  let [needed, today] = [1, 0];
  for (const pages of book) {
    if (today + pages > limit) [needed, today] = [needed + 1, 0];
    today += pages;
  }
  return needed <= days;
}

export const slips: readonly Slip[] = [
  ...[0, 1].map((low) => ({
    search: (book: Book, days: number) =>
      firstTrue(low, pagesIn(book), (limit) => seemsEnough(book, days, limit)),
    cause:
      "It allows a limit below the longest chapter, which would then never fit. No such limit is enough.",
  })),
  {
    search: (book: Book, days: number) => pagesADay(book, days + 1),
    cause:
      "It allows one day too many. Check that the last day is counted, even if it is not full.",
  },
  {
    search: (book: Book, days: number) => pagesADay(book, days) - 1,
    cause: "It returns the last limit that is not enough. The answer is the next one.",
  },
  {
    search: (book: Book, days: number) => Math.max(...book, Math.ceil(pagesIn(book) / days)),
    cause: "It shares the pages evenly among the days, but a chapter cannot be split.",
  },
];
