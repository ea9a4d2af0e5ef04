import { numbersIn } from "@halve/core";
import { brokenSearches } from "./searches.ts";

/** How many of so many different items the search that stops early can find. */
export function foundBySkipsLast(length: number): number {
  const sorted = numbersIn({ min: 1, max: length });
  return sorted.filter((item) => brokenSearches["skips-last"](sorted, item) !== -1).length;
}
