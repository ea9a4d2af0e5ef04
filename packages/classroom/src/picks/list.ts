// People also type numbers one after another, as in 7, 42, 13. Such a list has no columns.
import { contains, limits, type Range } from "@halve/core";
import { isMeantAsNumber, looksNumeric, numberIn, unquoted } from "./cells.ts";
import { eachLine, topLinesOf } from "./table.ts";

const ENTRY = /\d+,00\b|[^\s,;\uff0c]+/g;
const DELIMITER = /[\t,;\uff0c]/;
const SEPARATOR = / *[\t,;\uff0c] *| +/;

interface Line {
  readonly content: string;
  readonly entries: readonly string[];
  /** How many cells it would have in a table, with the empty ones. */
  readonly width: number;
}

/** Is it one number, written with a space as in 1 000? */
function isOneNumber(content: string, range: Range): boolean {
  if (DELIMITER.test(content) || content.length > limits.lineLength) return false;
  return contains(range, numberIn(content));
}

function isHeading(content: string): boolean {
  if (DELIMITER.test(content) || content.length > limits.lineLength) return false;
  return !content.split(" ").some(isMeantAsNumber);
}

function linesOf(text: string, range: Range): Line[] {
  const lines = topLinesOf(text);
  const start = lines.findIndex((content) => !isHeading(content));
  return lines.slice(Math.max(start, 0)).map((content) => {
    if (isOneNumber(content, range)) return { content, entries: [content], width: 1 };
    const width = content.replace(/^ +| +$/g, "").split(SEPARATOR).length;
    return { content, entries: content.match(ENTRY) ?? [], width };
  });
}

/** A slip or two may be among them, but a name in front makes the line a row. */
function isRunOfNumbers({ entries }: Line): boolean {
  const areNumbers = entries.map((entry) => looksNumeric(unquoted(entry)));
  if (entries.length === 1) return true;
  return areNumbers[0] === true && 2 * areNumbers.filter(Boolean).length > entries.length;
}

function startsWithRowNumbers(lines: readonly Line[]): boolean {
  const firsts = lines.map(({ entries }) => numberIn(entries[0] ?? ""));
  return lines.length > 2 && firsts.slice(1).every((value, at) => value > (firsts[at] as number));
}

/** Most lines are equally long. Three or more numbers with only spaces between are just typing. */
function couldBeColumns(lines: readonly Line[]): boolean {
  if (lines.filter(({ content }) => content.includes("\t")).length > 1) return true;
  return lines.some(({ content, width }) => {
    const alike = lines.filter((other) => other.width === width);
    if (width < 2 || alike.length < 2 || 2 * alike.length < lines.length) return false;
    return width === 2 || DELIMITER.test(content) || startsWithRowNumbers(alike);
  });
}

/** Rows such as 7,2 are a number and its count, and 1,5 may be one and a half. */
function couldBePairs(lines: readonly Line[]): boolean {
  const isShort = lines.every(({ entries }) => entries.length < 3);
  const savedPairs = lines.filter(
    ({ content, entries }) => entries.length === 2 && !/ /.test(content),
  );
  const isDelimited = lines.some(({ content }) => DELIMITER.test(content));
  return isDelimited && (isShort || 2 * savedPairs.length >= lines.length);
}

function isList(lines: readonly Line[]): boolean {
  return lines.every(isRunOfNumbers) && !couldBeColumns(lines);
}

export function isListOfPicks(text: string, range: Range): boolean {
  const lines = linesOf(text, range);
  return lines.some(({ entries }) => entries.length > 1) && isList(lines) && !couldBePairs(lines);
}

export function isListOfGuessCounts(text: string, range: Range): boolean {
  return isList(linesOf(text, range));
}

/** `onHeading` takes the lines of words above the first number. Without it they are entries. */
export function eachEntry(
  text: string,
  range: Range,
  visit: (entry: string, line: number) => void,
  onHeading?: (line: number) => void,
): void {
  let hasStarted = false;
  eachLine(text, (content, line) => {
    if (content.trim() === "") return;
    hasStarted ||= !isHeading(content);
    if (!hasStarted && onHeading) return onHeading(line);
    if (isOneNumber(content, range)) return visit(content, line);
    for (const [entry] of content.matchAll(ENTRY)) visit(unquoted(entry), line);
  });
}
