import {
  describeMistake,
  type NumberFormatter,
  type Range,
  reviewGame,
  type Step,
} from "@halve/core";
import { describeGain } from "@halve/core/games";
import { pinFor, Track } from "../../ui/figures/NumberLine.tsx";
import "./games.css";

const SHORTEST_LONG_NUMBER = 1_000_000;

/** The attribute that makes a list of guesses give room to this range's numbers, if they need it. */
export function roomForNumbers({ min, max }: Range): { "data-long-numbers"?: true } {
  return Math.max(-min, max) >= SHORTEST_LONG_NUMBER ? { "data-long-numbers": true } : {};
}

interface Props {
  readonly range: Range;
  /** Null stands for invalid input that cost a guess. */
  readonly steps: readonly (Step | null)[];
  /** Mistakes are shown only once a round is over, so as not to give the method away. */
  readonly showsMistakes?: boolean;
  readonly label?: NumberFormatter;
}

/** A huge range would otherwise open with a screenful of empty rows. */
const MOST_EMPTY_ROWS = 10;

/** A row for each guess with what it left, and empty rows down to par. */
export function GuessList({
  range,
  steps,
  showsMistakes = false,
  label = String,
}: Props): JSX.Element {
  const review = reviewGame(
    steps.filter((step) => step !== null),
    range,
  );
  const reviewed = review.steps.values();
  const rows = steps.map((step) => step && reviewed.next().value);
  const rowCount = Math.max(steps.length, Math.min(review.par, MOST_EMPTY_ROWS));

  return (
    <ol class="guess-list bare-list" aria-label="Guesses" {...roomForNumbers(range)}>
      {Array.from({ length: rowCount }, (_, index) => {
        const step = rows[index];
        const isPar = index + 1 === review.par;
        const isEmpty = step === undefined;
        const mistake = step && showsMistakes && describeMistake(step, label);
        return (
          <li
            key={index}
            class={isPar ? "milestone" : undefined}
            aria-hidden={isEmpty || undefined}
          >
            {isEmpty && <span class="gain">{isPar && "par"}</span>}
            {step === null && <span class="invalid">Invalid input</span>}
            {step && (
              <>
                <span class="marked" data-tone={step.verdict}>
                  {pinFor(step, label).text}
                </span>
                <Track range={range} lit={step.after} tone={step.verdict} />
                <span class="gain">{describeGain(step)}</span>
              </>
            )}
            {mistake && <span class="mistake">{mistake}</span>}
          </li>
        );
      })}
    </ol>
  );
}
