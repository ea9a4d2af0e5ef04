import { figure, spread, type ThroughputCase } from "@halve/bench/results";
import type { JSX } from "preact";
import { DataTable } from "../../ui/figures/DataTable.tsx";
import "./benchmarks.css";

const CAPTIONS = {
  played: "Played: every game, guess by guess",
  tallied: "Tallied: each secret once, except for Random",
};

/** A table for each method, so that a tallied rate is never read as games played. */
export function Throughput({ cases }: { readonly cases: readonly ThroughputCase[] }): JSX.Element {
  const methods = [...new Set(cases.map(({ method }) => method))];
  const rowsOf = (wanted: ThroughputCase["method"]): string[][] =>
    cases
      .filter(({ method }) => method === wanted)
      .map(({ threads, nsPerTrial }) => [
        String(threads),
        figure(1e9 / nsPerTrial.median),
        spread(nsPerTrial),
      ]);
  return (
    <div class="demo benchmark">
      <div class="pair">
        {methods.map((method) => (
          <DataTable
            key={method}
            caption={CAPTIONS[method]}
            columns={["Threads", "Trials a second", "Spread"]}
            rows={rowsOf(method)}
          />
        ))}
      </div>
    </div>
  );
}
