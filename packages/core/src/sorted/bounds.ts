import { requireArray, requireThat } from "../search/require.ts";
import { ascending } from "../search/step.ts";

/** Rounded down. A shift is much quicker than a division, but it holds only 32 bits. */
function half(distance: number): number {
  return distance < 2 ** 32 ? distance >>> 1 : Math.floor(distance / 2);
}

/**
 * The first whole number from `low` to `high` that passes a test, or `high + 1` if none does.
 * Once the test passes, it must pass for every larger number.
 */
export function firstTrue(low: number, high: number, test: (value: number) => boolean): number {
  if (!Number.isSafeInteger(low) || !Number.isSafeInteger(high)) {
    throw new RangeError(`firstTrue needs whole numbers, not ${low} and ${high}.`);
  }
  while (low <= high) {
    const middle = low + half(high - low);
    if (test(middle)) high = middle - 1;
    else low = middle + 1;
  }
  return low;
}

/** Negative if `item` sorts before `value`, positive if after, and zero if they match. */
export type Compare<Item> = (item: Item, value: Item) => number;

/** A comparison such as `item > value` gives true or false, and neither is ever negative. */
function checked(order: number): number {
  const isSigned = typeof order !== "boolean" && (order < 0 || order >= 0);
  requireThat(isSigned, "result of a comparison", "a number", order);
  return order;
}

function lastIndexIn(sorted: ArrayLike<unknown>): number {
  requireArray("sorted items", sorted);
  return sorted.length - 1;
}

/** The first index whose item is not before `value`, or the length if there is none. */
export function lowerBound<Item>(
  sorted: ArrayLike<Item>,
  value: Item,
  compare: Compare<Item> = ascending,
): number {
  const isReached = (index: number): boolean => checked(compare(sorted[index] as Item, value)) >= 0;
  return firstTrue(0, lastIndexIn(sorted), isReached);
}

/** The first index whose item is after `value`, or the length if there is none. */
export function upperBound<Item>(
  sorted: ArrayLike<Item>,
  value: Item,
  compare: Compare<Item> = ascending,
): number {
  const isPast = (index: number): boolean => checked(compare(sorted[index] as Item, value)) > 0;
  return firstTrue(0, lastIndexIn(sorted), isPast);
}

/** The first index that holds `value`, or -1 if none does. */
export function indexOf<Item>(
  sorted: ArrayLike<Item>,
  value: Item,
  compare: Compare<Item> = ascending,
): number {
  // As for an array's own indexOf, NaN matches nothing.
  if (Number.isNaN(value)) return -1;
  const index = lowerBound(sorted, value, compare);
  if (index === sorted.length) return -1;
  return compare(sorted[index] as Item, value) === 0 ? index : -1;
}
