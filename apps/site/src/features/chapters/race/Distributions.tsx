import { classics } from "@halve/core";
import type { JSX } from "preact";
import { HistogramChart } from "../../../ui/figures/HistogramChart.tsx";
import { untouchedSample } from "./facts.ts";
import "./race.css";

/** Wide enough for three of the four to share an axis. Brute Force's would flatten them. */
const MOST_GUESSES = 22;

export function Distributions(): JSX.Element {
  return (
    <div class="demo race-distributions">
      {classics.map(({ id, name }) => (
        <HistogramChart
          key={id}
          strategy={id}
          histogram={untouchedSample.details[id]?.distribution ?? {}}
          caption={`${name}, exact`}
          mostGuesses={MOST_GUESSES}
        />
      ))}
    </div>
  );
}
