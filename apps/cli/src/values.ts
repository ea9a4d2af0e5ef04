import {
  type CatalogEntry,
  catalog,
  explainRefusal,
  findStrategy,
  type Reading,
  readLetter,
  readList,
  readWholeNumber,
} from "@halve/core";
import { unknownStrategy } from "@halve/core/strategies";
import { UsageError } from "@halve/node/terminal";
import { InvalidArgumentError } from "commander";
import { closestMatch } from "leven";

const MOST_TYPOS = 3;

/** The value of a flag or an argument, or commander's error with core's explanation. */
export function valueOrError<Value>(reading: Reading<Value>, request?: string): Value {
  if (reading.ok) return reading.value;
  throw new InvalidArgumentError(explainRefusal(reading.refusal, request));
}

export function parseWholeNumber(text: string): number {
  return valueOrError(readWholeNumber(text));
}

export function parseWholeNumbers(text: string): number[] {
  return valueOrError(readList(text, readWholeNumber), "Please list whole numbers, such as 17,8.");
}

export function parseLetters(text: string): string[] {
  return valueOrError(readList(text, readLetter), "Please list letters from a to z, such as c,e.");
}

export const strategyIds: readonly string[] = catalog.map(({ id }) => id);

export function parseStrategy(text: string): CatalogEntry {
  const id = text.trim().toLowerCase();
  const entry = findStrategy(id);
  if (entry !== undefined) return entry;

  const meant =
    strategyIds.find((known) => id !== "" && (known.startsWith(id) || id.startsWith(known))) ??
    closestMatch(id, strategyIds, { maxDistance: MOST_TYPOS });
  const suggestion = meant === undefined ? "" : `\n(Did you mean ${meant}?)`;
  throw new UsageError(unknownStrategy(text) + suggestion);
}
