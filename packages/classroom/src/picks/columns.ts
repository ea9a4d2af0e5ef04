import { looksNumeric, PicksProblem, shortened } from "./cells.ts";
import { isSummary } from "./summaries.ts";
import { type Role, roleOf, type Table } from "./table.ts";

export interface Column {
  readonly index: number;
  readonly heading: string;
  readonly role: Role;
  readonly hasNumbers: boolean;
  /** Its first few cells that are not empty. */
  readonly samples: readonly string[];
}

const SAMPLES = 4;

/** A, B, ... Z, AA, as in a spreadsheet. */
export function letterOf(index: number): string {
  const letter = String.fromCharCode("A".charCodeAt(0) + (index % 26));
  return index < 26 ? letter : letterOf(Math.floor(index / 26) - 1) + letter;
}

export function nameOf({ index, heading }: Column): string {
  return `column ${letterOf(index)}${heading && ` ("${shortened(heading)}")`}`;
}

export function columnsOf({ header, body }: Table): Column[] {
  const samples: string[][] = header?.cells.map(() => []) ?? [];
  const withNumbers = new Set<number>();
  body((row) => {
    if (isSummary(row)) return;
    row.cells.forEach((cell, index) => {
      if (index === samples.length) samples.push([]);
      const seen = samples[index] as string[];
      if (cell !== "" && seen.length < SAMPLES) seen.push(shortened(cell));
      if (!withNumbers.has(index) && looksNumeric(cell)) withNumbers.add(index);
    });
  });
  return samples.map((seen, index) => {
    const heading = header?.cells[index] ?? "";
    const hasNumbers = withNumbers.has(index);
    return { index, heading, role: roleOf(heading), hasNumbers, samples: seen };
  });
}

/** Visits a column's cells that are not empty. */
export function eachCell({ body }: Table, { index }: Column, visit: (cell: string) => void): void {
  body((row) => {
    const cell = row.cells[index];
    if (cell && !isSummary(row)) visit(cell);
  });
}

/** The user's own answer: "B", "A,B" for numbers and their counts, or "B,none". */
interface ColumnChoice {
  readonly numbers: Column;
  /** Null for no counts, and undefined where the user did not say. */
  readonly counts: Column | null | undefined;
}

const MOST_NAMED_COLUMNS = 10;

function columnCalled(name: string, columns: readonly Column[]): Column | undefined {
  const wanted = name.trim().toLowerCase();
  return (
    columns.find(({ heading }) => heading !== "" && heading.toLowerCase() === wanted) ??
    columns.find(({ index }) => [letterOf(index).toLowerCase(), String(index + 1)].includes(wanted))
  );
}

/** A name for a column: its letter, unless that is another's heading. */
export function keyOf(column: Column, columns: readonly Column[]): string {
  const letter = letterOf(column.index);
  return columnCalled(letter, columns) === column ? letter : String(column.index + 1);
}

export function choiceOf(wanted: string, columns: readonly Column[]): ColumnChoice {
  const whole = columnCalled(wanted, columns);
  if (whole) return { numbers: whole, counts: undefined };

  // PowerShell may turn an unquoted A,B into "A B".
  const [first = "", second = "", ...more] = wanted.split(wanted.includes(",") ? "," : " ");
  const numbers = columnCalled(first, columns);
  const counts = columnCalled(second, columns) ?? (/^\s*none\s*$/i.test(second) ? null : undefined);
  if (numbers && counts !== undefined && counts !== numbers && more.length === 0)
    return { numbers, counts };

  const names = columns.slice(0, MOST_NAMED_COLUMNS).map(nameOf).join(", ");
  const rest = columns.length > MOST_NAMED_COLUMNS ? ", and more" : "";
  throw new PicksProblem(`There is no column "${wanted}". There is ${names}${rest}.`, true);
}
