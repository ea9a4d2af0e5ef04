import { isMeantAsNumber, looksNumeric, shortened } from "./cells.ts";
import { roleOf } from "./headings.ts";
import { PicksProblem } from "./problem.ts";
import type { Row, Rows, Sheet } from "./rows.ts";

export interface Table {
  /** Rows above the header, or above the data where there is no header. */
  readonly titles: readonly Row[];
  readonly header: Row | null;
  readonly body: Rows;
  /** The body's first rows. */
  readonly top: readonly Row[];
  readonly isSpaced: boolean;
  /** Its header comes again among its first rows. */
  readonly isJoined: boolean;
}

const MOST_TITLE_ROWS = 10;

function filled({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

function holdsData({ cells }: Row): boolean {
  return cells.some(isMeantAsNumber);
}

function knownHeadings(row: Row): number {
  return filled(row).filter((cell) => !["unknown", "amount"].includes(roleOf(cell))).length;
}

/** A title may hold a number, as in "Period, 3". A header below it has to name the picks. */
function headersBelowNumbers(top: readonly Row[], firstData: number): Row[] {
  const allNumbers = top.findIndex((row) => filled(row).every(looksNumeric));
  const end = allNumbers < 0 ? MOST_TITLE_ROWS : Math.min(allNumbers, MOST_TITLE_ROWS);
  return top
    .slice(firstData, end)
    .filter((row) => !holdsData(row) && row.cells.some((cell) => roleOf(cell) === "pick"));
}

/**
 * The first row with the most known headings, so that a pupil who answered in words is never
 * taken for it. In a lone column, a title looks like a header, so there it is the last.
 */
function headerOf(top: readonly Row[], firstData: number): Row | null {
  const isOneColumn = filled(top[firstData] as Row).length === 1;
  const above = top.slice(0, firstData).filter((row) => isOneColumn || filled(row).length > 1);
  const candidates = [
    ...(isOneColumn ? above.toReversed() : above),
    ...headersBelowNumbers(top, firstData),
  ];
  const most = Math.max(...candidates.map(knownHeadings));
  return candidates.find((row) => knownHeadings(row) === most) ?? null;
}

/** A header comes again where two sheets were joined. */
function repeats(row: Row, header: Row): boolean {
  return row.line > header.line && row.cells.join() === header.cells.join();
}

/** Tells the title, the header and the data apart. */
export function tableOf({ rows, top, isSpaced }: Sheet): Table {
  const firstData = top.findIndex(holdsData);
  if (firstData < 0) {
    const [first] = top;
    const where =
      first && `: line ${first.line} starts with "${shortened(filled(first)[0] ?? "")}"`;
    throw new PicksProblem(`There are no numbers to read${where ?? ""}.`);
  }
  const header = headerOf(top, firstData);
  const start = header ?? (top[firstData] as Row);
  const isBody = (row: Row): boolean =>
    header ? row.line > header.line && !repeats(row, header) : row.line >= start.line;
  return {
    titles: top.filter(({ line }) => line < start.line),
    header,
    body: (visit) => rows((row) => isBody(row) && visit(row)),
    top: top.filter(isBody),
    isSpaced,
    isJoined: header !== null && top.some((row) => repeats(row, header)),
  };
}
