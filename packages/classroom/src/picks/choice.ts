// The user's own answer: "B", "A,B" for numbers and their counts, "B,none", or "all".
import { type Column, letterOf, nameOf } from "./columns.ts";
import { PicksProblem } from "./problem.ts";

export interface Choice {
  readonly numbers: Column;
  /** Null for no counts, and undefined where the user did not say. */
  readonly counts: Column | null | undefined;
}

const MOST_NAMED_COLUMNS = 10;

export function choosesEveryNumber(wanted: string | undefined): boolean {
  return wanted?.trim().toLowerCase() === "all";
}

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

export function choiceOf(wanted: string, columns: readonly Column[]): Choice {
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
