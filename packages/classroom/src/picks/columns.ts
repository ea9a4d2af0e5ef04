import { looksNumeric, shortened } from "./cells.ts";
import { type Role, roleOf } from "./headings.ts";
import { isSummary } from "./summaries.ts";
import type { Table } from "./table.ts";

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
