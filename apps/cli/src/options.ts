import { randomInt } from "node:crypto";
import {
  type CatalogEntry,
  catalog,
  defaultRange,
  explainRefusal,
  findStrategy,
  type Range,
  type Reading,
  rangeProblem,
  readLetter,
  readList,
  readWholeNumber,
} from "@halve/core";
import { unknownStrategy } from "@halve/core/strategies";
import { rejectProblem, UsageError } from "@halve/node/terminal";
import { InvalidArgumentError, Option } from "commander";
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

function parseWholeNumbers(text: string): number[] {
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

/** The closing section of a help page, from command lines to what they do. */
export function examples(purposes: Readonly<Record<string, string>>): string {
  const width = Math.max(...Object.keys(purposes).map((command) => command.length));
  const rows = Object.entries(purposes).map(
    ([command, purpose]) => `  ${command.padEnd(width)}  ${purpose}`,
  );
  return ["", "Examples:", ...rows].join("\n");
}

const FRESH_SEEDS = 2 ** 32;
const MOST_THREADS = 256;

export interface SeedOptions {
  readonly seed: number;
}

export function seedOption(): Option {
  return new Option("--seed <number>", "make the random draws repeatable")
    .argParser(parseWholeNumber)
    .default(randomInt(FRESH_SEEDS), "a new one");
}

export function minOption(): Option {
  return new Option("--min <number>", "the bottom of the range")
    .argParser(parseWholeNumber)
    .default(defaultRange.min);
}

export function maxOption(): Option {
  return new Option("--max <number>", "the top of the range")
    .argParser(parseWholeNumber)
    .default(defaultRange.max);
}

function parseThreads(text: string): number {
  const threads = parseWholeNumber(text);
  if (threads >= 1 && threads <= MOST_THREADS) return threads;
  throw new InvalidArgumentError(`Please choose from 1 to ${MOST_THREADS} threads.`);
}

export function threadsOption(): Option {
  const purpose = "the most threads to use (default: one a processor, up to 8)";
  return new Option("--threads <number>", purpose).argParser(parseThreads);
}

export function secretNumbersOption(): Option {
  return new Option("--secrets <numbers>", "fix the first rounds' secrets").argParser(
    parseWholeNumbers,
  );
}

/** The range that `--min` and `--max` name, if it can be played. */
export function rangeFrom({ min, max }: Range): Range {
  const range = { min, max };
  rejectProblem(rangeProblem(range));
  return range;
}
