import { accepted, refused } from "../result.ts";
import { isTooLong, type Reading } from "./reading.ts";

/** A list with commas between its items. It is split first, so `5,100` is two numbers. */
export function readList<Value>(
  text: string,
  readItem: (item: string) => Reading<Value>,
): Reading<Value[]> {
  if (isTooLong(text)) return refused("too-long");
  const values: Value[] = [];
  for (const item of text.split(/[,\uff0c]/)) {
    const reading = readItem(item);
    if (!reading.ok) return reading;
    values.push(reading.value);
  }
  return accepted(values);
}
