import { classics } from "@halve/core";
import { HistogramChart } from "../../../ui/figures/HistogramChart.tsx";
import { initialSample } from "./facts.ts";

/** Wide enough for three of the four to share an axis. Brute Force's would flatten them. */
const MOST_GUESSES = 22;

export function Distributions(): JSX.Element {
  return (
    <div class="demo">
      <div class="side-by-side">
        {classics.map(({ id, name }) => (
          <HistogramChart
            key={id}
            strategy={id}
            histogram={initialSample.details[id]?.distribution ?? {}}
            caption={`${name}, exact`}
            mostGuesses={MOST_GUESSES}
          />
        ))}
      </div>
    </div>
  );
}
