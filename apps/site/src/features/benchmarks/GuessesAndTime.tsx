import { figure, type GamesCase } from "@halve/bench/results";
import type { JSX } from "preact";
import { type BarRow, Bars } from "../../ui/figures/Bars.tsx";
import "./benchmarks.css";

export function GuessesAndTime({ cases }: { readonly cases: readonly GamesCase[] }): JSX.Element {
  const ranked = cases.toSorted((first, second) => first.meanGuesses - second.meanGuesses);
  const rowsOf = (measure: (row: GamesCase) => number): BarRow[] =>
    ranked.map((row) => {
      const value = measure(row);
      return { id: row.strategy, name: row.name, value, text: figure(value) };
    });
  return (
    <div class="demo benchmark">
      <div class="pair">
        <Bars caption="Guesses a game" rows={rowsOf((row) => row.meanGuesses)} />
        <Bars caption="Nanoseconds a game" rows={rowsOf((row) => row.nsPerGame.median)} />
      </div>
    </div>
  );
}
