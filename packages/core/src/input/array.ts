import { accepted, type Result, refused } from "../result.ts";
import { explainRefusal, readList, readWholeNumber } from "./readers.ts";

/** As much as a demo can draw on a phone. */
export interface Room {
  readonly items: number;
  readonly values: { readonly min: number; readonly max: number };
}

const THOUSANDS = /^-?[1-9]\d{0,2}(,\d{3})+$/;
const ZEROS_AFTER_COMMA = /\d+,0\d\d\b/;

/** Digits whose commas may mark thousands: among spaced items, or before a group such as 000. */
function groupedIn(list: string): string | undefined {
  const spaced = list.split(/,?\s+/);
  const amongOthers = spaced.length > 1 ? spaced.find((word) => THOUSANDS.test(word)) : undefined;
  return amongOthers ?? ZEROS_AFTER_COMMA.exec(list)?.[0];
}

/** An array as a reader types it: with commas or spaces between its items, in brackets or not. */
export function readArray(text: string, room: Room): Result<readonly number[]> {
  const list = text.replace(/^\s*\[|,?\s*\]?\s*$/g, "").trim();
  if (list === "") return accepted([]);
  const grouped = groupedIn(list);
  if (grouped !== undefined) {
    const [one, several] = ["", ", "].map((comma) => grouped.replaceAll(",", comma));
    return refused(`Is ${grouped} one number? Write ${one} if so, or else ${several}.`);
  }
  const reading = readList(list.replace(/\s*,\s*|\s+/g, ","), readWholeNumber);
  if (!reading.ok) {
    const request = "Enter whole numbers with commas between them, such as 3, 8, 21.";
    return refused(explainRefusal(reading.refusal, request));
  }

  const items = reading.value;
  if (items.length > room.items) {
    return refused(`There is room for ${room.items} items, and this has ${items.length}.`);
  }
  const { min, max } = room.values;
  const misfit = items.find((item) => item < min || item > max);
  if (misfit === undefined) return accepted(items);
  return refused(`${misfit} does not fit. Use numbers from ${min} to ${max}.`);
}

export function readSortedArray(text: string, room: Room): Result<readonly number[]> {
  const parsed = readArray(text, room);
  const items = parsed.ok ? parsed.value : [];
  const isSorted = items.every((item, index) => item >= (items[index - 1] ?? item));
  return isSorted ? parsed : refused("Put the items in order, smallest first.");
}
