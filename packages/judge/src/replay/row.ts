// A case's row, as a replay draws it and speaks of it.
import { contains, numbersIn, type Range, sizeOf } from "@halve/core";
import { type Case, hasPlace, partsOf, type Row } from "@halve/core/check";
import type { Language } from "../language.ts";
import type { Box } from "./replay.ts";

const MOST_BOXES = 40;
const DIGITS = { ofPlace: 9, ofValue: 4 };

/** A search on the answer is drawn on the answers, and not on the items that it reads. */
export function drawnRow({ line, row }: Case): Row {
  return line ?? row;
}

export function shortened(number: number, digits: number = DIGITS.ofPlace): number {
  return Number.isInteger(number) ? number : Number(number.toPrecision(digits));
}

/** An item, or a function's answer as the language writes it. */
export function writeAt(row: Row, index: number, language: Language): string {
  const value = row.at(index);
  if (typeof value === "number") return String(shortened(value, DIGITS.ofValue));
  if (language === "javascript") return String(value);
  return value ? "True" : "False";
}

/** Such as "Index 3", or "first[3]" where there are several arrays. */
export function nameOfItem(on: Case, index: number): string {
  const parts = partsOf(on);
  if (parts.length === 0) return `Index ${index}`;
  const part = parts.find(({ start, size }) => start <= index && index < start + size);
  return part ? `${part.name}[${index - part.start}]` : "The place past an end";
}

function evenlyAlong({ min, max }: Range): number[] {
  return Array.from({ length: MOST_BOXES + 1 }, (_, at) => min + ((max - min) * at) / MOST_BOXES);
}

/** A long row has boxes only for its ends, the places `named`, and those that were `looked` at. */
export function boxesOf(
  row: Row,
  named: readonly number[],
  looked: readonly number[],
  language: Language,
): Box[] {
  const { kind, range } = row;
  const landmarks = [range.min, range.max, ...named].filter((index) => contains(range, index));
  const isShort = sizeOf(range) <= MOST_BOXES;
  const shown = kind === "curve" ? evenlyAlong(range) : isShort ? numbersIn(range) : landmarks;
  return [...new Set([...shown, ...looked])]
    .sort((one, other) => one - other)
    .map((index) => ({ index, text: hasPlace(row, index) ? writeAt(row, index, language) : null }));
}
