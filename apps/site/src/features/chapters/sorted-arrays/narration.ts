import { countOf, sizeOf } from "@halve/core";
import { lostIndex, type Moment, type Search } from "./moments.ts";

/** One sentence on what the running line did. */
export function narrate({ items, target }: Search, moment: Moment): string {
  const { action, left, mid, answered } = moment;
  const { min: low, max: high } = left;
  const item = mid === null ? null : items[mid];
  const looks = countOf(answered.length, "look");
  switch (action) {
    case "start":
      return `${target} could be anywhere, so low starts at ${low} and high at ${high}.`;
    case "test":
      return low > high
        ? `low (${low}) has passed high (${high}), so nothing is left and the loop ends.`
        : `low (${low}) has not passed high (${high}), which leaves ${countOf(sizeOf(left), "index", "indices")} to search.`;
    case "split":
      return `The midpoint of ${low} and ${high}, rounded down, is ${mid}.`;
    case "look":
      return `Look ${answered.length + 1}: index ${mid} holds ${item}.`;
    case "low":
      return `${item} is too low for ${target}, so low moves past index ${mid}, to ${low}.`;
    case "high":
      return `${item} is too high for ${target}, so high moves below index ${mid}, to ${high}.`;
    case "correct":
      return `${item} is the target, so the search returns index ${mid} after ${looks}.`;
    case "give-up":
      return items.includes(target)
        ? `The search returns -1, which is wrong: ${target} is at index ${items.indexOf(target)}.`
        : `The search returns -1 after ${looks}: ${target} is not in the array.`;
  }
}

export function describeInvariant(search: Search, { left }: Moment): string {
  const { target } = search;
  const lost = lostIndex(search, left);
  if (lost !== null) return `${target} is at index ${lost}, which has been ruled out.`;
  if (sizeOf(left) === 0) return `No index is left, so ${target} is not in the array.`;
  const where = sizeOf(left) === 1 ? left.min : `from ${left.min} to ${left.max}`;
  return `If ${target} is in the array, its index is ${where}.`;
}

/** Names the first two neighbours that are out of order, or gives null for a sorted array. */
export function describeDisorder(items: readonly number[]): string | null {
  const index = items.findIndex((item, at) => item > (items[at + 1] ?? item));
  if (index === -1) return null;
  return `Not sorted: ${items[index]} comes before ${items[index + 1]}. The search runs anyway, and may miss its target.`;
}
