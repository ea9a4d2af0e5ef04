import { randomInt } from "node:crypto";
import { defaultRange, type Range, rangeProblem } from "@halve/core";
import { rejectProblem } from "@halve/node/terminal";
import { InvalidArgumentError, Option } from "commander";
import { parseWholeNumber, parseWholeNumbers } from "./values.ts";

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
