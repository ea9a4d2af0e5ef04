import type { ComponentChildren } from "preact";
import "./data-table.css";

export interface TableData {
  readonly columns: readonly (string | number)[];
  readonly rows: readonly (readonly ComponentChildren[])[];
}

/** A number as it is written, perhaps with a sign, a short unit or a second number. */
const WRITTEN_NUMBER = /^[-−+±<>≈~ ]*\d[\d.,]*(e[-+]?\d+)?( ?[%×]| \S{1,2}| (to|±) -?[\d.,]+)?$/;

function isNumber(cell: ComponentChildren): boolean {
  return typeof cell !== "object" && WRITTEN_NUMBER.test(String(cell));
}

interface TableProps extends TableData {
  readonly class?: string | undefined;
  /** Its caption. */
  readonly children?: ComponentChildren;
}

/** The first cell of each row is its heading. */
export function Table({ class: className, columns, rows, children }: TableProps): JSX.Element {
  const classes = columns.map((_, column) =>
    column > 0 && rows.some((row) => isNumber(row[column])) ? "number" : undefined,
  );
  return (
    <table class={className}>
      {children}
      <thead>
        <tr>
          {columns.map((name, column) => (
            <th key={column} scope="col" class={classes[column]}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{heading}</th>
            {cells.map((cell, index) => (
              <td key={index} class={classes[index + 1]} data-label={columns[index + 1]}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props extends TableData {
  readonly caption: string;
  readonly hidesCaption?: boolean | undefined;
  /** Too wide for a phone, where each row then becomes a block of labelled values. */
  readonly isWide?: boolean;
}

/** A table that scrolls inside itself. */
export function DataTable({ caption, hidesCaption, isWide, columns, rows }: Props): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex lint/a11y/useSemanticElements: a keyboard must be able to scroll it, and it is no form
    <div class="data-table" role="group" aria-label={caption} tabIndex={0}>
      <Table class={isWide ? "wide" : undefined} columns={columns} rows={rows}>
        <caption class={hidesCaption ? "visually-hidden" : undefined}>{caption}</caption>
      </Table>
    </div>
  );
}
