// Apart from read.ts, so that a page which reads only typed text does not load the decoder.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { optimalProblem, type Range, rangeProblem, sizeOf } from "@halve/core";
import { fileSizeProblem } from "@halve/core/input";
import { PicksProblem, problemOn } from "./cells.ts";
import { layoutAround, layoutOfPicks } from "./layout.ts";
import { isListOfPicks } from "./list.ts";
import { type PicksReading, type PicksSubject, read, refusalOf } from "./read.ts";

const NOT_TEXT = "This is not a text file. In your spreadsheet, save the sheet as CSV.";
const NOT_UTF8 =
  "This file has NUL bytes, so it is not text in UTF-8. Save it as UTF-8: in a spreadsheet, choose CSV UTF-8.";

/** A file's text. Bytes that are not UTF-8 can only spoil names, which are not read. */
export function decode(bytes: Uint8Array): string {
  const isZip = [0x50, 0x4b, 0x03, 0x04].every((byte, index) => bytes[index] === byte);
  if (isZip) throw new PicksProblem(NOT_TEXT);
  const text = legacyHookDecode(bytes);
  if (text.includes("\0")) throw new PicksProblem(NOT_UTF8);
  return text;
}

const picks: PicksSubject = {
  noun: "pick",
  allowsHeading: true,
  isList: isListOfPicks,
  layoutOf: layoutOfPicks,
  layoutAround,
  onSlip: ({ line, cause }) => {
    throw problemOn(line, cause);
  },
};

const NO_PICKS = "There are no picks: every count is zero or blank.";

/**
 * Reads a class's picks, or `number,count` rows, from a file's bytes or from pasted text.
 * `column` is a heading, a letter or a position. "A,B" is numbers and counts, "A,none" has no
 * counts, and "all" takes every number.
 */
export function readPicks(
  source: Uint8Array | string,
  range: Range,
  column?: string,
): PicksReading {
  const problem =
    fileSizeProblem(source.length) ?? rangeProblem(range) ?? optimalProblem(sizeOf(range));
  if (problem !== null) return refusalOf(new PicksProblem(problem));
  try {
    const text = typeof source === "string" ? source : decode(source);
    const reading = read(text, range, picks, column);
    const isEmpty = reading.ok && reading.weights.every((weight) => weight === 0);
    return isEmpty ? refusalOf(new PicksProblem(NO_PICKS), reading.preview) : reading;
  } catch (error) {
    return refusalOf(error);
  }
}
