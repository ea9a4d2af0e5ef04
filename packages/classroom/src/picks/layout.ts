// Which columns to read. A wrong guess would teach a wrong lesson, so in any doubt this asks.
import { contains, type Range } from "@halve/core";
import { isMeantAsNumber, numberIn, type PicksProblem, problemOn, wordsOf } from "./cells.ts";
import { type Column, eachCell, nameOf } from "./columns.ts";
import { mentionsPicks, type Role, type Table } from "./table.ts";

/** Which column holds the numbers, and which, if any, says how often each came up. */
export interface Layout {
  readonly numbers: Column;
  readonly counts: Column | null;
}

/** What there is to go by. */
export interface Evidence {
  readonly table: Table;
  readonly columns: readonly Column[];
  readonly range: Range;
}

const REGISTER_ROWS = 10;
const MOST_NAMED_COLUMNS = 3;

function only(columns: readonly Column[]): Column | null {
  return columns.length === 1 ? (columns[0] as Column) : null;
}

function withRole(columns: readonly Column[], ...roles: Role[]): Column[] {
  return columns.filter(({ role }) => roles.includes(role));
}

/** A number beyond the header's end is a slip in its row, and makes no column. */
function numericColumns({ table: { header }, columns }: Evidence): Column[] {
  return columns.slice(0, header?.cells.length).filter(({ hasNumbers }) => hasNumbers);
}

function hasRepeats({ table, range }: Evidence, column: Column): boolean {
  const seen = new Set<number>();
  let total = 0;
  eachCell(table, column, (cell) => {
    const value = numberIn(cell);
    if (!contains(range, value)) return;
    seen.add(value);
    total++;
  });
  return seen.size < total;
}

function tellsRowsApart({ samples }: Column): boolean {
  return samples.length === 1 || new Set(samples).size > 1;
}

/** Is each row one person, with a name or a time of their own? A person has no count. */
function listsPeople({ table, columns }: Evidence): boolean {
  const labels = table.header
    ? withRole(columns, "person")
    : columns.filter(({ hasNumbers }) => !hasNumbers);
  return labels.some(tellsRowsApart);
}

/** Words in front of the numbers may be names, whatever they are headed. */
function mayListPeople({ columns }: Evidence, numbers: Column): boolean {
  const inFront = withRole(columns.slice(0, numbers.index), "unknown");
  return inFront.some((column) => !column.hasNumbers && tellsRowsApart(column));
}

/** Pupils' numbers rise, though some may be absent, and each has a pick beside it. */
function couldBeRegister({ table, range }: Evidence, first: Column, second: Column): boolean {
  let rows = 0;
  let last = Number.NEGATIVE_INFINITY;
  let fits = true;
  eachCell(table, first, (cell) => {
    fits &&= numberIn(cell) > last;
    last = numberIn(cell);
    rows++;
  });
  eachCell(table, second, (cell) => {
    fits &&= Number.isNaN(numberIn(cell)) || contains(range, numberIn(cell));
  });
  return fits && rows >= REGISTER_ROWS;
}

/** With only spaces between cells, "7: 2" and "7 x2" look like a label and a number. */
function hasMarkedNumbers({ table, columns }: Evidence): boolean {
  const labels = columns.filter(({ hasNumbers }) => !hasNumbers);
  return table.isSpaced && labels.some(({ samples }) => samples.every((cell) => /\d/.test(cell)));
}

function layoutByShape(evidence: Evidence): Layout | null {
  const [numbers, counts, third] = numericColumns(evidence);
  if (!numbers || third || hasMarkedNumbers(evidence)) return null;
  if (!counts) return { numbers, counts: null };
  const isDoubtful =
    evidence.table.isSpaced ||
    listsPeople(evidence) ||
    hasRepeats(evidence, numbers) ||
    couldBeRegister(evidence, numbers, counts);
  return isDoubtful ? null : { numbers, counts };
}

/** The counts that the headings give to `numbers`: a column, none, or "doubtful". */
function countsFor(evidence: Evidence, numbers: Column): Column | null | "doubtful" {
  const others = evidence.columns.filter((column) => column !== numbers);
  const numeric = others.filter(({ hasNumbers }) => hasNumbers);
  if (listsPeople(evidence)) return withRole(numeric, "count").length > 0 ? "doubtful" : null;
  const counts = withRole(others, "count");
  if (counts.length > 0 && mayListPeople(evidence, numbers)) return "doubtful";
  if (counts.length > 0) return only(counts) ?? "doubtful";
  return withRole(numeric, "amount").length > 0 ? "doubtful" : null;
}

function mayHoldPicks({ hasNumbers, samples }: Column): boolean {
  return hasNumbers || samples.every(isMeantAsNumber);
}

function numbersByHeadings(evidence: Evidence): Column | null {
  const picks = withRole(evidence.columns, "pick");
  if (picks.length === 0) return only(withRole(numericColumns(evidence), "unknown", "row-number"));
  return only(picks) ?? only(picks.filter(mayHoldPicks));
}

function hasRival({ columns }: Evidence, numbers: Column): boolean {
  return withRole(columns, "unknown")
    .filter((column) => column !== numbers && column.samples.length > 0)
    .some((column) => mentionsPicks(column.heading) && mayHoldPicks(column));
}

/** A table of counts gives a number once, unless it was joined to another or groups its rows. */
function areSurelyPicks(evidence: Evidence, column: Column): boolean {
  const mayNumberPupils = wordsOf(column.heading) === "number";
  const isHeaded = column.role === "pick" && !mayNumberPupils;
  const isUngrouped = evidence.columns.length === 2 && !evidence.table.isJoined;
  return isHeaded && (listsPeople(evidence) || isUngrouped) && hasRepeats(evidence, column);
}

function layoutByHeadings(evidence: Evidence): Layout | null {
  const numbers = numbersByHeadings(evidence);
  if (numbers === null || numbers.role === "row-number" || hasRival(evidence, numbers)) return null;
  const counts = countsFor(evidence, numbers);
  if (counts === "doubtful") return null;

  const others = numericColumns(evidence).filter((column) => column !== numbers);
  const isSettled = counts !== null || withRole(others, "unknown", "amount", "share").length === 0;
  return isSettled || areSurelyPicks(evidence, numbers) ? { numbers, counts } : null;
}

function question({ table }: Evidence, doubt: string): PicksProblem {
  return problemOn((table.header ?? table.top[0])?.line ?? 1, `It is ambiguous ${doubt}.`, true);
}

function whichColumn(evidence: Evidence, what: string): PicksProblem {
  const names = numericColumns(evidence).map(nameOf);
  const areFew = names.length > 0 && names.length <= MOST_NAMED_COLUMNS;
  const doubt = areFew
    ? `whether the ${what} are in ${names.join(" or ")}`
    : `which column holds the ${what}`;
  return question(evidence, doubt);
}

export function layoutOfPicks(evidence: Evidence): Layout {
  const { table, columns } = evidence;
  const sole = only(columns.filter(({ samples }) => samples.length > 0));
  const isAlone = sole && withRole(columns, "count", "pick").every((it) => it === sole);
  if (isAlone && sole.role !== "count") return { numbers: sole, counts: null };
  const layout = table.header ? layoutByHeadings(evidence) : layoutByShape(evidence);
  if (layout === null) throw whichColumn(evidence, "picks");
  return layout;
}

/** Row numbers, guess counts and how many took each are all small numbers, and all look alike. */
export function layoutOfGuessCounts(evidence: Evidence): Layout {
  const numbers = only(numericColumns(evidence));
  if (numbers === null) throw whichColumn(evidence, "guess counts");
  return { numbers, counts: null };
}

/** The layout once the picks' column has been named, but nothing was said about counts. */
export function layoutAround(evidence: Evidence, numbers: Column): Layout {
  const counts = countsFor(evidence, numbers);
  if (counts === "doubtful")
    throw question(evidence, `whether another column holds counts for ${nameOf(numbers)}`);
  return { numbers, counts: counts?.hasNumbers ? counts : null };
}
