import { countOf, type Range, type Weights } from "@halve/core";
import { choiceOf, choosesEveryNumber } from "./choice.ts";
import { type Column, columnsOf, nameOf } from "./columns.ts";
import type { Evidence, Layout } from "./layout.ts";
import { eachEntry } from "./list.ts";
import { type Preview, previewOf } from "./preview.ts";
import { PicksProblem } from "./problem.ts";
import { sheetOf, withPlainLines } from "./rows.ts";
import { tableOf } from "./table.ts";
import { type Slip, Tally, tallyTable } from "./tally.ts";

export type Reading =
  | {
      readonly ok: true;
      readonly weights: Weights;
      /** How it was read, such as: 28 picks from column B. Always show it. */
      readonly description: string;
      readonly preview: Preview;
    }
  | {
      readonly ok: false;
      readonly problem: string;
      /** True where choosing a column would settle it. */
      readonly needsColumn: boolean;
      readonly preview: Preview;
    };

/** What is being read, and all that depends on it. */
export interface Subject {
  /** What one entry stands for, such as "pick". */
  readonly noun: string;
  /** Whether words above a list are a heading. If not, they are slips. */
  readonly allowsHeading: boolean;
  isList(text: string, range: Range): boolean;
  layoutOf(evidence: Evidence): Layout;
  /** The layout when the user names one column. */
  layoutAround(evidence: Evidence, numbers: Column): Layout;
  onSlip(slip: Slip): void;
}

export function refusalOf(error: unknown, preview: Preview = []): Reading {
  if (!(error instanceof PicksProblem)) throw error;
  return { ok: false, problem: error.message, needsColumn: error.needsColumn, preview };
}

function readingOf(tally: Tally, noun: string, source: string, preview: Preview): Reading {
  const passed = tally.passedLines();
  const description = `${countOf(tally.total, noun)} from ${source}${passed ? `, passing over ${passed}` : ""}`;
  return { ok: true, weights: tally.weights, description, preview };
}

function sourceOf({ columns }: Evidence, { numbers, counts }: Layout): string {
  if (counts) return `${nameOf(numbers)}, with counts from ${nameOf(counts)}`;
  const hasOtherNumbers = columns.some((column) => column.hasNumbers && column !== numbers);
  return `${nameOf(numbers)}${hasOtherNumbers ? ", counting each row once" : ""}`;
}

function readList(text: string, range: Range, subject: Subject): Reading {
  const tally = new Tally(range, subject.onSlip);
  const onHeading = subject.allowsHeading ? (line: number) => tally.passOver(line) : undefined;
  const add = (entry: string, line: number): void => {
    const number = tally.numberIn(entry, line);
    if (number !== null) tally.add(number, 1, line);
  };
  eachEntry(text, range, add, onHeading);
  return readingOf(tally, subject.noun, "a list", []);
}

function chosenLayout(evidence: Evidence, subject: Subject, wanted: string): Layout {
  const { numbers, counts } = choiceOf(wanted, evidence.columns);
  return counts === undefined ? subject.layoutAround(evidence, numbers) : { numbers, counts };
}

function readTable(text: string, range: Range, subject: Subject, wanted?: string): Reading {
  const table = tableOf(sheetOf(text));
  const evidence = { table, columns: columnsOf(table), range };
  let layout: Layout | null = null;
  try {
    layout =
      wanted === undefined ? subject.layoutOf(evidence) : chosenLayout(evidence, subject, wanted);
    const tally = new Tally(range, subject.onSlip);
    tallyTable(table, layout, tally);
    return readingOf(tally, subject.noun, sourceOf(evidence, layout), previewOf(evidence, layout));
  } catch (error) {
    return refusalOf(error, previewOf(evidence, layout));
  }
}

export function read(original: string, range: Range, subject: Subject, wanted?: string): Reading {
  const text = withPlainLines(original);
  const isList = wanted === undefined ? subject.isList(text, range) : choosesEveryNumber(wanted);
  try {
    return isList ? readList(text, range, subject) : readTable(text, range, subject, wanted);
  } catch (error) {
    return refusalOf(error);
  }
}
