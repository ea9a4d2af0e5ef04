import { countOf, type Range, type Weights } from "@halve/core";
import { PicksProblem, shortened } from "./cells.ts";
import { type Column, choiceOf, columnsOf, keyOf, letterOf, nameOf } from "./columns.ts";
import { type Evidence, type Layout, layoutOfGuessCounts } from "./layout.ts";
import { eachEntry, isListOfGuessCounts } from "./list.ts";
import { sheetOf, tableOf, withPlainLines } from "./table.ts";
import { type BadEntry, Tally, tallyTable } from "./tally.ts";

export interface PreviewColumn {
  readonly letter: string;
  /** What to give as `column` to choose it. */
  readonly key: string;
  readonly heading: string;
  readonly hasNumbers: boolean;
  /** Its cells in the table's first rows. */
  readonly cells: readonly string[];
  /** Its first few cells that are not empty. */
  readonly samples: readonly string[];
  readonly use: "numbers" | "counts" | null;
}

/** The top of a table, for the user to see what was read, or to choose. A list has no columns. */
export type Preview = readonly PreviewColumn[];

const ROWS = 4;
const MOST_COLUMNS = 52;

function previewOf({ table, columns }: Evidence, layout: Layout | null): Preview {
  const shown = columns.filter(({ heading, samples }) => heading !== "" || samples.length > 0);
  return shown.slice(0, MOST_COLUMNS).map((column) => ({
    letter: letterOf(column.index),
    key: keyOf(column, columns),
    heading: shortened(column.heading),
    hasNumbers: column.hasNumbers,
    cells: table.top.slice(0, ROWS).map(({ cells }) => shortened(cells[column.index] ?? "")),
    samples: column.samples,
    use: column === layout?.numbers ? "numbers" : column === layout?.counts ? "counts" : null,
  }));
}

export type PicksReading =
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
export interface PicksSubject {
  /** What one entry stands for, such as "pick". */
  readonly noun: string;
  /** Whether words above a list are a heading. If not, they are slips. */
  readonly allowsHeading: boolean;
  isList(text: string, range: Range): boolean;
  layoutOf(evidence: Evidence): Layout;
  /** The layout when the user names one column. */
  layoutAround(evidence: Evidence, numbers: Column): Layout;
  onSlip(slip: BadEntry): void;
}

export function refusalOf(error: unknown, preview: Preview = []): PicksReading {
  if (!(error instanceof PicksProblem)) throw error;
  return { ok: false, problem: error.message, needsColumn: error.needsColumn, preview };
}

function readingOf(tally: Tally, noun: string, source: string, preview: Preview): PicksReading {
  const passed = tally.passedLines();
  const description = `${countOf(tally.total, noun)} from ${source}${passed ? `, passing over ${passed}` : ""}`;
  return { ok: true, weights: tally.weights, description, preview };
}

function sourceOf({ columns }: Evidence, { numbers, counts }: Layout): string {
  if (counts) return `${nameOf(numbers)}, with counts from ${nameOf(counts)}`;
  const hasOtherNumbers = columns.some((column) => column.hasNumbers && column !== numbers);
  return `${nameOf(numbers)}${hasOtherNumbers ? ", counting each row once" : ""}`;
}

function readList(text: string, range: Range, subject: PicksSubject): PicksReading {
  const tally = new Tally(range, subject.onSlip);
  const onHeading = subject.allowsHeading ? (line: number) => tally.passOver(line) : undefined;
  const add = (entry: string, line: number): void => {
    const number = tally.numberIn(entry, line);
    if (number !== null) tally.add(number, 1, line);
  };
  eachEntry(text, range, add, onHeading);
  return readingOf(tally, subject.noun, "a list", []);
}

function chosenLayout(evidence: Evidence, subject: PicksSubject, wanted: string): Layout {
  const { numbers, counts } = choiceOf(wanted, evidence.columns);
  return counts === undefined ? subject.layoutAround(evidence, numbers) : { numbers, counts };
}

function readTable(
  text: string,
  range: Range,
  subject: PicksSubject,
  wanted?: string,
): PicksReading {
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

export function read(
  original: string,
  range: Range,
  subject: PicksSubject,
  wanted?: string,
): PicksReading {
  const text = withPlainLines(original);
  const wantsEveryNumber = wanted?.trim().toLowerCase() === "all";
  const isList = wanted === undefined ? subject.isList(text, range) : wantsEveryNumber;
  try {
    return isList ? readList(text, range, subject) : readTable(text, range, subject, wanted);
  } catch (error) {
    return refusalOf(error);
  }
}

/**
 * Reads how many guesses each game took. They are typed as a class calls them out, so a slip
 * spoils no other entry: it is left out, and goes to `onSlip`. `column` is as for `readPicks`.
 */
export function readGuessCounts(
  text: string,
  range: Range,
  onSlip: (slip: BadEntry) => void,
  column?: string,
): PicksReading {
  const games: PicksSubject = {
    noun: "game",
    allowsHeading: false,
    isList: isListOfGuessCounts,
    layoutOf: layoutOfGuessCounts,
    layoutAround: (_, numbers) => ({ numbers, counts: null }),
    onSlip,
  };
  return read(text, range, games, column);
}
