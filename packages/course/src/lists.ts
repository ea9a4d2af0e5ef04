// The lists of numbers that cases are made of.
import { numbersIn } from "@halve/core";

export type Items = readonly number[];
export type ItemAt = (index: number) => number;

export function upTo(min: number, max: number): number[] {
  return numbersIn({ min, max });
}

export function arrayOf(length: number, itemAt: ItemAt): number[] {
  return Array.from({ length }, (_, index) => itemAt(index));
}

/** Every list of this length that can be made of the choices. */
export function everyList(choices: Items, length: number): number[][] {
  if (length === 0) return [[]];
  return everyList(choices, length - 1).flatMap((list) => choices.map((next) => [...list, next]));
}

/** The items that start at `first` and differ by these steps. */
export function walk(first: number, steps: Items): number[] {
  let item = first;
  return [first, ...steps.map((step) => (item += step))];
}

/** 0, 3, 4, 7, 8 and so on: some neighbours have a gap between them, and some have none. */
export function risingAt(index: number): number {
  return 2 * index + (index % 2);
}

/** Both ends of a long row, their neighbours, and two places between. */
export function landmarksOf(length: number): number[] {
  return [0, 1, Math.floor(length / 4), Math.floor(length / 2) + 1, length - 2, length - 1];
}
