import { describeMistake, type Label, type Range, reviewGame, type Step } from "@halve/core";
import { describeGain } from "@halve/core/games";
import type { JSX } from "preact";
import { pinFor, Track } from "../../ui/figures/NumberLine.tsx";
import { roomForNumbers } from "./long-numbers.ts";
import "./guess-list.css";

interface Props {
  readonly range: Range;
  /** Null stands for invalid input that cost a guess. */
  readonly steps: readonly (Step | null)[];
  /** Mistakes are shown only once a round is over, so as not to give the method away. */
  readonly showsMistakes?: boolean;
  readonly label?: Label;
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
    <ol class="guess-list" aria-label="Guesses" {...roomForNumbers(range)}>
      {Array.from({ length: rowCount }, (_, index) => {
        const step = rows[index];
        const isPar = index + 1 === review.par;
        if (step === null) {
          return (
            <li key={index} class={isPar ? "par" : undefined}>
              <span class="invalid">Invalid input</span>
            </li>
          );
        }
        if (!step) {
          return (
            <li key={index} class={isPar ? "par" : undefined} aria-hidden="true">
              <span class="gain">{isPar && "par"}</span>
            </li>
          );
        }
        const mistake = showsMistakes ? describeMistake(step, label) : null;
        return (
          <li key={index} class={isPar ? "par" : undefined}>
            <span class="marked" data-tone={step.verdict}>
              {pinFor(step, label).text}
            </span>
            <Track range={range} lit={step.after} tone={step.verdict} />
            <span class="gain">{describeGain(step)}</span>
            {mistake && <span class="mistake">{mistake}</span>}
          </li>
        );
      })}
    </ol>
  );
}
