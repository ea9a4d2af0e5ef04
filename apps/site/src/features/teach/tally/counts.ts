import { type Preview, readGuessCounts, type Slip } from "@halve/classroom/picks";
import { explainRefusal, type Histogram, readWholeNumber } from "@halve/core";

export interface Counts {
  readonly histogram: Histogram;
  /** Sentences on what was left out. */
  readonly problems: readonly string[];
  /** How a table was read. A plain list needs no account. */
  readonly description: string | null;
  /** The text does not settle which column holds the counts. */
  readonly asksForColumn: boolean;
  readonly preview: Preview;
}

/** Twice the largest range on offer: more is a slip of the finger, and would wreck the mean. */
export const MOST_GUESSES = 200;
const RANGE = { min: 1, max: MOST_GUESSES };
const LONGEST_QUOTE = 20;
const MOST_SLIPS_SHOWN = 5;

function causeOf(entry: string): string {
  const reading = readWholeNumber(entry);
  if (!reading.ok) return explainRefusal(reading.refusal, "It is not a whole number.");
  if (reading.value < RANGE.min) return "The final guess counts, so a game takes at least 1.";
  return `A count can be at most ${MOST_GUESSES}.`;
}

function describeSlips(slips: readonly Slip[]): string[] {
  const shown = slips.slice(0, MOST_SLIPS_SHOWN).map(({ entry, line }) => {
    const quote = entry.length > LONGEST_QUOTE ? `${entry.slice(0, LONGEST_QUOTE)}…` : entry;
    return `“${quote}” on line ${line} is left out. ${causeOf(entry)}`;
  });
  const unshown = slips.length - shown.length;
  return unshown > 0 ? [...shown, `And ${unshown} more left out.`] : shown;
}

function countsIn(text: string, column?: string): Counts {
  const slips: Slip[] = [];
  const reading = readGuessCounts(text, RANGE, (slip) => slips.push(slip), column);
  const { preview } = reading;
  if (!reading.ok) {
    const asksForColumn = reading.needsColumn;
    const problem = `${reading.problem}${asksForColumn ? " Tap a column below." : ""}`;
    return { histogram: {}, problems: [problem], description: null, asksForColumn, preview };
  }
  const bars = reading.weights.map((games, place) => [RANGE.min + place, games]);
  return {
    histogram: Object.fromEntries(bars.filter(([, games]) => games !== 0)),
    problems: describeSlips(slips),
    description: preview.length > 0 ? reading.description : null,
    asksForColumn: false,
    preview,
  };
}

/** Guess counts, typed or pasted. `column` is heeded only where the text leaves that open. */
export function readCounts(text: string, column: string | null = null): Counts {
  const unaided = countsIn(text);
  if (!unaided.asksForColumn || column === null) return unaided;
  const chosen = countsIn(text, column);
  const preview = chosen.preview.length > 0 ? chosen.preview : unaided.preview;
  return { ...chosen, asksForColumn: true, preview };
}
