import { contains, countOf, explainRefusal, limits, type Range, sizeOf } from "@halve/core";
import { looksNumeric, problemOn, readCell, shortened } from "./cells.ts";
import { type Column, nameOf } from "./columns.ts";
import type { Layout } from "./layout.ts";
import { ClosingRows, isSummary } from "./summaries.ts";
import type { SheetRow, Table } from "./table.ts";

/** An entry that is no whole number in the range. */
export interface BadEntry {
  readonly line: number;
  readonly entry: string;
  readonly cause: string;
}

const MOST_NAMED_LINES = 5;

function unreadable(
  entry: string,
  refusal: Parameters<typeof explainRefusal>[0],
  column?: Column,
): string {
  const where = column ? ` in ${nameOf(column)}` : "";
  const cause = explainRefusal(
    refusal === "too-long" ? "invalid" : refusal,
    "That is no whole number.",
  );
  return `"${shortened(entry)}"${where} cannot be read. ${cause}`;
}

/** How often each number in a range has come up, and which lines gave none. */
export class Tally {
  readonly weights: number[];
  total = 0;
  private readonly range: Range;
  private readonly onSlip: (slip: BadEntry) => void;
  private readonly firstPassed: number[] = [];
  private passed = 0;

  constructor(range: Range, onSlip: (slip: BadEntry) => void) {
    this.range = range;
    this.onSlip = onSlip;
    this.weights = new Array<number>(sizeOf(range)).fill(0);
  }

  /** The entry's number, or null after reporting it as a slip. */
  numberIn(entry: string, line: number, column?: Column): number | null {
    const reading = readCell(entry);
    if (reading.ok && contains(this.range, reading.value)) return reading.value;
    const cause = reading.ok
      ? `${reading.value} is outside the range ${this.range.min} to ${this.range.max}.`
      : unreadable(entry, reading.refusal, column);
    this.onSlip({ line, entry, cause });
    return null;
  }

  add(number: number, count: number, line: number): void {
    const place = number - this.range.min;
    this.weights[place] = (this.weights[place] as number) + count;
    this.total += count;
    if (this.total > limits.wholeNumber)
      throw problemOn(line, `The counts add up to too much. ${explainRefusal("too-large")}`);
  }

  passOver(line: number): void {
    if (++this.passed <= MOST_NAMED_LINES) this.firstPassed.push(line);
  }

  /** Such as "lines 1, 9", or null if none was passed over. */
  passedLines(): string | null {
    if (this.passed === 0) return null;
    if (this.passed > MOST_NAMED_LINES) return countOf(this.passed, "line");
    return `line${this.passed > 1 ? "s" : ""} ${this.firstPassed.join(", ")}`;
  }
}

/** A comma inside a number, as in 1,5, splits it into a cell that has no heading. */
function requireHeadedCells({ line, cells }: SheetRow, header: SheetRow | null): void {
  const stray = header && cells.slice(header.cells.length).find(looksNumeric);
  if (stray) throw problemOn(line, `"${stray}" is under no heading, so the row is ambiguous.`);
}

/** How often a row's number came up, or null where the row leaves that blank. */
function countOn(
  { line, cells }: SheetRow,
  counts: Column,
  hasNumber: boolean,
  hasHeader: boolean,
): number | null {
  const cell = cells[counts.index] ?? "";
  if (cell === "") {
    if (hasHeader || !hasNumber) return null;
    const cause = "There is no count, though other rows have one, so the rows are ambiguous.";
    throw problemOn(line, cause, true);
  }
  const reading = readCell(cell);
  if (!reading.ok) throw problemOn(line, unreadable(cell, reading.refusal, counts), !hasHeader);
  if (reading.value < 0) throw problemOn(line, `The count ${reading.value} is negative.`);
  if (!hasNumber) throw problemOn(line, "There is a count, but no number.");
  return reading.value;
}

export function tallyTable({ titles, header, body }: Table, layout: Layout, tally: Tally): void {
  const { numbers, counts } = layout;
  const closing = new ClosingRows();
  for (const { line } of titles) tally.passOver(line);
  body((row) => {
    if (isSummary(row)) {
      closing.addSummary(row);
      return tally.passOver(row.line);
    }
    requireHeadedCells(row, header);
    const entry = row.cells[numbers.index] ?? "";
    const number = entry === "" ? null : tally.numberIn(entry, row.line, numbers);
    const count = counts ? countOn(row, counts, entry !== "", header !== null) : 1;
    if (entry === "" || count === null) return tally.passOver(row.line);
    if (number === null) return;
    tally.add(number, count, row.line);
    if (!counts) closing.add(row, number);
  });
  if (closing.suspect === null) return;
  throw problemOn(
    closing.suspect.line,
    `This looks like the ${closing.suspect.figure} of the rows above. Delete it, or move it to the top if it is a pupil.`,
  );
}
