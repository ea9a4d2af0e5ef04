import { alphabet, contains, numbersIn, type Step } from "@halve/core";
import { describeLeft, letterAt } from "@halve/core/games";
import type { JSX } from "preact";
import "./letter-strip.css";

interface Props {
  readonly steps: readonly Step[];
  /** Null while no guess is asked for. */
  readonly onGuess: ((letter: string) => void) | null;
}

const signs = { low: "→", high: "←", correct: "✓" } as const;
const words = { low: "too low", high: "too high", correct: "correct" } as const;

/** The alphabet as keys to tap, with guessed letters marked and ruled-out letters faded. */
export function LetterStrip({ steps, onGuess }: Props): JSX.Element {
  const left = steps.at(-1)?.after ?? alphabet;
  return (
    <fieldset class="letter-strip" aria-label={`The alphabet. ${describeLeft(left, letterAt)}`}>
      {numbersIn(alphabet).map((place) => {
        const letter = letterAt(place);
        const verdict = steps.find(({ guess }) => guess === place)?.verdict;
        const isOpen = onGuess !== null && verdict === undefined;
        return (
          <button
            key={place}
            type="button"
            // A keyboard has these letters already.
            tabIndex={-1}
            class={contains(left, place) ? "possible" : undefined}
            style={{ "--place": place }}
            aria-label={verdict ? `${letter}, ${words[verdict]}` : letter}
            aria-disabled={!isOpen}
            data-tone={verdict}
            data-letter={letter}
            data-sign={verdict && signs[verdict]}
            onClick={() => isOpen && onGuess(letter)}
          />
        );
      })}
    </fieldset>
  );
}
