// A show of hands is stored as it was typed: line 1 is for 1 guess, line 2 for 2, and so on.
import { guessCount, type Histogram, readWholeNumber } from "@halve/core";

const MOST_GUESSES_ASKED = 12;
const MOST_HANDS = 9999;

export function entriesIn(stored: string | null): string[] {
  const lines = stored?.split("\n") ?? [];
  return Array.from({ length: MOST_GUESSES_ASKED }, (_, at) => lines[at] ?? "");
}

/** Null once every entry is blank. */
export function withEntry(stored: string | null, at: number, entry: string): string | null {
  const entries = entriesIn(stored).with(at, entry);
  return entries.some((each) => each !== "") ? entries.join("\n") : null;
}

/** Null if the entry is no number of hands. */
export function handsIn(entry: string): number | null {
  if (entry.trim() === "") return 0;
  const reading = readWholeNumber(entry);
  return reading.ok && reading.value >= 0 && reading.value <= MOST_HANDS ? reading.value : null;
}

export function problemWithHands(stored: string | null): string | null {
  const bad = entriesIn(stored).flatMap((entry, at) => (handsIn(entry) === null ? at + 1 : []));
  const last = bad.pop();
  if (last === undefined) return null;
  const which = new Intl.ListFormat("en-GB").format([...bad.map(String), guessCount(last)]);
  return `The hands for ${which} are left out. Type a whole number from 0 to ${MOST_HANDS}.`;
}

/** The games that were typed one by one, and those of the show of hands. */
export function pooled(typed: Histogram, stored: string | null): Histogram {
  const bars = entriesIn(stored).flatMap((entry, at) => {
    const hands = handsIn(entry);
    return hands ? [[at + 1, hands + (typed[at + 1] ?? 0)]] : [];
  });
  return { ...typed, ...Object.fromEntries(bars) };
}
