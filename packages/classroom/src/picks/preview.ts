import { shortened } from "./cells.ts";
import { keyOf } from "./choice.ts";
import { letterOf } from "./columns.ts";
import type { Evidence, Layout } from "./layout.ts";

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

export function previewOf({ table, columns }: Evidence, layout: Layout | null): Preview {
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
