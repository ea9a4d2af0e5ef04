import type { LineAction } from "./moments.ts";

/** Text that marks the lines of each action, in either language. */
const marks: Readonly<Record<LineAction, RegExp>> = {
  start: /low = 0|high = .*len/,
  test: /while/,
  split: /mid = |Math.floor/,
  look: /item = |if items.mid. ==/,
  correct: /item ==|return mid/,
  low: /< target|low = mid/,
  high: /else|high = mid/,
  "give-up": /return -1/,
};

export type RunningLines = Readonly<Record<LineAction, readonly number[]>>;

/** The lines of a listing that carry out each action, counted from 1. */
export function runningLines(source: string): RunningLines {
  const lines = source.split("\n");
  const entries = Object.entries(marks).map(([action, mark]) => [
    action,
    lines.flatMap((line, index) => (mark.test(line) ? [index + 1] : [])),
  ]);
  return Object.fromEntries(entries) as RunningLines;
}
