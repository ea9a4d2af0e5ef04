import type { Range } from "@halve/core";

const SHORTEST_LONG_NUMBER = 1_000_000;

/** The attribute that makes a list of guesses give room to this range's numbers, if they need it. */
export function roomForNumbers({ min, max }: Range): { "data-long-numbers"?: true } {
  return Math.max(-min, max) >= SHORTEST_LONG_NUMBER ? { "data-long-numbers": true } : {};
}
