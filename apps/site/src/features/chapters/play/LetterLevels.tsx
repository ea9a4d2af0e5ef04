import { alphabet, countOf, levelFor, numbersIn } from "@halve/core";
import { letterAt } from "@halve/core/games";
import { Figure } from "../../../ui/figures/Figure.tsx";
import { lettersByGuess } from "./facts.ts";
import "./play.css";

/** The alphabet once for each guess, with the letters that halving finds on that guess lit. */
export function LetterLevels(): JSX.Element {
  const rows = lettersByGuess().map((places, index) => ({
    places,
    guess: index + 1,
    level: levelFor(index + 1),
    count: countOf(places.length, "letter"),
  }));

  return (
    <Figure
      caption="The guess on which binary search finds each letter"
      strategy="binary"
      summary={rows
        .map(({ guess, count, level }) => `Guess ${guess} finds ${count}: ${level}.`)
        .join(" ")}
      table={{
        columns: ["Guess", "Letters", "Level"],
        rows: rows.map(({ guess, places, level }) => [
          String(guess),
          places.map(letterAt).join(" "),
          level,
        ]),
      }}
    >
      <div class="letter-levels stack">
        {rows.map(({ guess, places, level, count }) => (
          <div key={guess} data-level={level}>
            <p class="split-row">
              <span>
                Guess {guess} finds {count}
              </span>
              <span class="marked">{level}</span>
            </p>
            <div class="tiles">
              {numbersIn(alphabet).map((place) => (
                <span
                  key={place}
                  data-label={letterAt(place)}
                  class={places.includes(place) ? "lit" : undefined}
                />
              ))}
            </div>
          </div>
        ))}
      </div>
    </Figure>
  );
}
