import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { PicksProblem } from "./problem.ts";

const NOT_TEXT = "This is not a text file. In your spreadsheet, save the sheet as CSV.";

/** A file's text. Bytes that are not UTF-8 can only spoil names, which are not read. */
export function decode(bytes: Uint8Array): string {
  const isZip = [0x50, 0x4b, 0x03, 0x04].every((byte, index) => bytes[index] === byte);
  const text = legacyHookDecode(bytes);
  if (isZip || text.includes("\0")) throw new PicksProblem(NOT_TEXT);
  return text;
}
