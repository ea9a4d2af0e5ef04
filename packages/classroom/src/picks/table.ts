// Splits text into rows and cells, and finds the header and the data among them.
import { formatCount } from "@halve/core";
import papa from "papaparse";
import {
  isMeantAsNumber,
  looksNumeric,
  PicksProblem,
  problemOn,
  shortened,
  unquoted,
  wordsOf,
} from "./cells.ts";

export interface SheetRow {
  /** Where the row starts in the file, counted from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** Visits each row. Millions of rows would not fit in memory, so every call reads them afresh. */
export type SheetRows = (visit: (row: SheetRow) => void) => void;

/** The rows that hold anything, with their cells trimmed. */
export interface Sheet {
  readonly rows: SheetRows;
  /** The first of them, which are enough to tell the sheet's shape. */
  readonly top: readonly SheetRow[];
  /** Only spaces part its cells, so no spreadsheet wrote it. */
  readonly isSpaced: boolean;
}

/** On a tie the earlier wins, since a comma can also stand inside a number. */
const DELIMITERS = ["\t", ";", ","];
const TOP_ROWS = 200;
const LONGEST_LINE = 100_000;
/** As many as Excel has. */
const MOST_COLUMNS = 16_384;

/** With \n for every line ending. One replacement of millions would need hundreds of megabytes. */
export function withPlainLines(text: string): string {
  const blocks = text.replace(/^\ufeff/, "").match(/.{1,10000}\n?/gs) ?? [];
  return blocks.map((block) => block.split(/\r\n?/).join("\n")).join("");
}

export function eachLine(text: string, visit: (content: string, line: number) => void): void {
  for (let start = 0, line = 1; start < text.length; line++) {
    const next = text.indexOf("\n", start);
    const end = next < 0 ? text.length : next;
    visit(text.slice(start, end), line);
    start = end + 1;
  }
}

/** The text's first lines that hold anything. */
export function topLinesOf(text: string): string[] {
  const lines = text.trimStart().slice(0, LONGEST_LINE).split("\n");
  return lines.filter((line) => /[^\s,;]/.test(line)).slice(0, TOP_ROWS);
}

function delimitedRows(
  text: string,
  delimiter: string,
  most = Number.POSITIVE_INFINITY,
): SheetRows {
  return (visit) => {
    let line = 1;
    let visited = 0;
    papa.parse<string[]>(text, {
      delimiter,
      newline: "\n",
      // The fast mode would hold every line at once.
      fastMode: false,
      step: ({ data, errors }, parser) => {
        if (errors.length > 0)
          throw problemOn(line, "A quotation mark is not closed where its cell ends.");
        if (data.length > MOST_COLUMNS)
          throw problemOn(line, `A row can hold at most ${formatCount(MOST_COLUMNS)} cells.`);
        const cells = data.map((cell) => unquoted(cell.trim()));
        if (cells.some(Boolean)) {
          visit({ line, cells });
          if (++visited === most) parser.abort();
        }
        for (const cell of data) if (cell.includes("\n")) line += cell.split("\n").length - 1;
        line++;
      },
    });
  };
}

/** Each number is a cell, and so are the words between numbers: "Mary Jane", "7". */
function spacedCells(content: string): string[] {
  const cells: string[] = [];
  let isInWords = false;
  for (const word of content.match(/\S+/g) ?? []) {
    const isWord = !looksNumeric(word);
    cells.push(isWord && isInWords ? `${cells.pop()} ${word}` : word);
    isInWords = isWord;
  }
  return cells;
}

function spacedRows(text: string): SheetRows {
  return (visit) =>
    eachLine(text, (content, line) => {
      const cells = spacedCells(content);
      if (cells.length > 0) visit({ line, cells });
    });
}

function withNumbers(rows: readonly string[][]): string[][] {
  return rows.filter((cells) => cells.some(looksNumeric));
}

/** The library's own guess goes by even row lengths, which a title or a ragged row throws off. */
function delimiterOf(lines: readonly string[]): string {
  const trials = DELIMITERS.map((delimiter) => {
    const rows = withNumbers(papa.parse<string[]>(lines.join("\n"), { delimiter }).data);
    const score = rows.length + rows.filter((cells) => cells.length > 1).length;
    return { delimiter, found: rows.length, score };
  });
  const best = trials.reduce((one, other) => (other.score > one.score ? other : one));
  const undelimited = lines.filter((line) => !/[\t;,"]/.test(line));
  return withNumbers(undelimited.map(spacedCells)).length > 2 * best.found ? " " : best.delimiter;
}

export function sheetOf(text: string): Sheet {
  eachLine(text, (content, line) => {
    if (content.length > LONGEST_LINE)
      throw problemOn(line, `A row can hold at most ${formatCount(LONGEST_LINE)} characters.`);
  });
  const delimiter = delimiterOf(topLinesOf(text));
  const isSpaced = delimiter === " ";
  const rows = isSpaced ? spacedRows(text) : delimitedRows(text, delimiter);
  const top: SheetRow[] = [];
  const firstRows = isSpaced ? rows : delimitedRows(text, delimiter, TOP_ROWS);
  firstRows((row) => {
    if (top.length < TOP_ROWS) top.push(row);
  });
  return { rows, top, isSpaced };
}

/**
 * What a heading says that its column holds. A `person` tells one pupil from another, a `detail`
 * is neither picks nor counts, and an `amount` is some quantity that may or may not be the counts.
 */
export type Role =
  "pick" | "count" | "share" | "person" | "detail" | "row-number" | "amount" | "unknown";

const PICK_WORDS =
  "numbers?|picks?|picked|guess|choices?|chosen|secrets?|answers?|values?|think of";

/** A heading has a role only if it says `key`, and has no word beyond that and `others`. */
function madeOf(key: string, others: string): RegExp {
  const word = `(${key}|${others.trim().split(/\s+/).join("|")})`;
  return new RegExp(`^(?=.*(^| )(${key})( |$))${word}( ${word})*$`);
}

// One word proves nothing: "Name a number" holds no names, and "How many guesses?" no counts.
const VOCABULARIES: readonly (readonly [Role, RegExp])[] = [
  ["row-number", /^(#|no|nr)$/],
  ["share", madeOf("%|percent|percentage|share|proportion", "of the total class cumulative")],
  [
    "person",
    madeOf(
      "name|surname|student|pupil|respondent|timestamp|email|mail|username|id",
      "what is s your first last full e address response number no #",
    ),
  ],
  [
    "detail",
    madeOf(
      "index|row|roll|seat|register|age|old|year|class|grade|group|period|date|time|phone|notes?|comments?",
      "what which how is are you your in years start completion response number no #",
    ),
  ],
  [
    "count",
    madeOf(
      "counts?|counta|freq|frequency|times|votes|tally|weights?|n|people|students|pupils|total|how many|(number|no|#) of (picks|responses)",
      "number numbers no # of the class who it this that was vote response responses pick picks picked chose chosen",
    ),
  ],
  [
    "pick",
    madeOf(
      `${PICK_WORDS}|of your`,
      `please choose name write down enter type give what which is s was did do you your my student pupil
       a an any the one whole random favou?rite lucky from to between and \\d+`,
    ),
  ],
  [
    "amount",
    /\b(counts?|freq|frequency|times|votes|tally|weights?|how many|(number|no) of)\b|# of/,
  ],
];

const LONGEST_HEADING = 200;

export function roleOf(heading: string): Role {
  if (heading.length > LONGEST_HEADING) return "unknown";
  const words = wordsOf(heading);
  return VOCABULARIES.find(([, pattern]) => pattern.test(words))?.[0] ?? "unknown";
}

/** Too little to prove that a column holds the picks, but enough to doubt that another does. */
export function mentionsPicks(heading: string): boolean {
  return new RegExp(`\\b(${PICK_WORDS})\\b`).test(wordsOf(heading));
}

export interface Table {
  /** Rows above the header, or above the data where there is no header. */
  readonly titles: readonly SheetRow[];
  readonly header: SheetRow | null;
  readonly body: SheetRows;
  /** The body's first rows. */
  readonly top: readonly SheetRow[];
  readonly isSpaced: boolean;
  /** Its header comes again among its first rows. */
  readonly isJoined: boolean;
}

const MOST_TITLE_ROWS = 10;

function filled({ cells }: SheetRow): string[] {
  return cells.filter(Boolean);
}

function holdsData({ cells }: SheetRow): boolean {
  return cells.some(isMeantAsNumber);
}

function knownHeadings(row: SheetRow): number {
  return filled(row).filter((cell) => !["unknown", "amount"].includes(roleOf(cell))).length;
}

/** A title may hold a number, as in "Period, 3". A header below it has to name the picks. */
function headersBelowNumbers(top: readonly SheetRow[], firstData: number): SheetRow[] {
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
function headerOf(top: readonly SheetRow[], firstData: number): SheetRow | null {
  const isOneColumn = filled(top[firstData] as SheetRow).length === 1;
  const above = top.slice(0, firstData).filter((row) => isOneColumn || filled(row).length > 1);
  const candidates = [
    ...(isOneColumn ? above.toReversed() : above),
    ...headersBelowNumbers(top, firstData),
  ];
  const most = Math.max(...candidates.map(knownHeadings));
  return candidates.find((row) => knownHeadings(row) === most) ?? null;
}

/** A header comes again where two sheets were joined. */
function repeats(row: SheetRow, header: SheetRow): boolean {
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
  const start = header ?? (top[firstData] as SheetRow);
  const isBody = (row: SheetRow): boolean =>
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
