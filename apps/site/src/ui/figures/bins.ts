// Cuts data down to as much as a figure can show.
import { type Bar, type Range, sizeOf } from "@halve/core";

/** Neighbouring whole numbers that are drawn as one. */
export interface Bin extends Range {
  readonly value: number;
}

/** The least of 1, 2, 5, 10, 20 and so on that cuts `size` numbers into at most `most` bins. */
export function binWidth(size: number, most: number): number {
  for (let power = 1; ; power *= 10) {
    const width = [power, 2 * power, 5 * power].find((each) => each * most >= size);
    if (width) return width;
  }
}

function binsOf(range: Range, width: number, measure: (index: number) => number): Bin[] {
  return Array.from({ length: Math.ceil(sizeOf(range) / width) }, (_, index) => {
    const min = range.min + index * width;
    return { min, max: Math.min(range.max, min + (width - 1)), value: measure(index) };
  });
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

/** The mean of each bin, given a value for each number of the range. */
export function meanBins(range: Range, values: readonly number[], most: number): Bin[] {
  const width = binWidth(sizeOf(range), most);
  return binsOf(range, width, (index) => meanOf(values.slice(index * width, (index + 1) * width)));
}

/** The share of all games that falls in each bin. */
export function shareBins(range: Range, bars: readonly Bar[], most: number): Bin[] {
  const width = binWidth(sizeOf(range), most);
  const total = bars.reduce((sum, { games }) => sum + games, 0) || 1;
  const sums = new Map<number, number>();
  for (const { guesses, games } of bars.filter((bar) => bar.guesses <= range.max)) {
    const index = Math.floor((guesses - range.min) / width);
    sums.set(index, (sums.get(index) ?? 0) + games);
  }
  return binsOf(range, width, (index) => (sums.get(index) ?? 0) / total);
}

/** At most `most` evenly spaced items, with the first and the last among them. */
export function thin<Item>(items: readonly Item[], most: number): Item[] {
  const stride = Math.max(1, Math.ceil((items.length - 1) / (most - 1)));
  return items.filter((_, index) => index % stride === 0 || index === items.length - 1);
}
