import { contains, type Range, sizeOf } from "../../search/range.ts";
import type { Verdict } from "../../search/step.ts";
import type { Part, Row, TestRow } from "./row.ts";

/** One argument of a search. */
export type Value = number | Row | Part | readonly Part[];

/** One call of a search, and what it must give. */
export interface Case {
  readonly row: Row;
  /** The call's arguments, with the row or its parts in their places among them. */
  readonly values: readonly Value[];
  /** Every whole number in this range is a right answer. */
  readonly expected: Range;
  /** Rules in place of `expected`, where the right answers are no run of whole numbers. */
  readonly answer?: { readonly text: string; accepts(value: unknown): boolean };
  /** Where in the row the answer is found, if what is returned is not itself a place. */
  readonly places?: Range;
  /** How many steps a scan would take, if that is not the size of the row. */
  readonly size?: number;
  /** For a search on the answer: whether each answer would do. The search never sees this. */
  readonly line?: TestRow;
  /** What a look tells the search, if one look alone can rule out a side. */
  verdictAt?(index: number): Verdict;
}

/** Cases in tiers, each from the smallest up. */
export interface Cases {
  /** Every input up to some size. */
  small(): Iterable<Case>;
  /** Large enough to tell halving from a scan. */
  large(): Iterable<Case>;
  /** Too large to scan, and past any fixed number of turns. */
  vast(): Iterable<Case>;
  /** So large that the sum of two places overflows 32 bits, signed or not. */
  overflowing(): Iterable<Case>;
}

/** What a search must do. */
export interface Contract {
  readonly cases: Cases;
  /** Its answer when the target is not there, if it has such an answer. */
  readonly absent?: number;
  /** The most looks that still count as halving. */
  mostLooks(size: number): number;
  /** For a search that must read every item. Each read is then a look, and a copy is no fault. */
  readonly countsEveryRead?: boolean;
  /** What is wrong with the form of a result, for a search that returns no number. */
  causeOfShape?(value: unknown): string | null;
  /** In place of the words for a plain search, which is held against par. */
  readonly wording?: {
    /** Such as "every grid of up to 12 items". */
    readonly tried: string;
    work(looks: string, size: string): string;
  };
}

/**
 * The longest of the small rows, and the lengths of the large and the overflowing ones.
 */
export const searchSizes = { small: 8, large: 1000, virtual: 4_000_000_000 } as const;

/** Lengths between the small and the large, where code may switch from one method to another. */
export const MIDDLING_LENGTHS = [9, 10, 11, 12, 13, 15, 16, 17, 32, 33, 40];

export const VAST_LENGTHS = [1_000_000, 1_000_000_000];

export function sizeOfCase({ size, row }: Case): number {
  return size ?? sizeOf(row.range);
}

export function accepts({ answer, expected }: Case, value: unknown): boolean {
  return answer ? answer.accepts(value) : contains(expected, value as number);
}

export function partsOf({ values }: Case): Part[] {
  return values.flat().filter((value) => typeof value === "object" && value.kind === "part");
}

/** A case's arguments, with the row and each of its parts as `make` makes them. */
export function argumentsOf<Made>(
  { values }: Case,
  make: (piece: Row | Part) => Made,
): (number | Made | Made[])[] {
  return values.map((value) => {
    if (typeof value === "number") return value;
    return "kind" in value ? make(value) : value.map(make);
  });
}
