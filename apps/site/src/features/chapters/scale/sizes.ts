import { formatCount } from "@halve/core";
import { choice, type Parameter } from "../../../platform/links/parameters.ts";

/** 10 to each power from `first` to `last`. */
export function powersOfTen(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => Number(`1e${first + index}`));
}

export function sizeParameter(fallback: number, sizes: readonly number[]): Parameter<number> {
  return choice(
    "Numbers",
    fallback,
    sizes.map((size) => [size, formatCount(size)]),
  );
}
