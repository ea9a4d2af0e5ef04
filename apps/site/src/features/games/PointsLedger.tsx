import { countOf, type PointsResult } from "@halve/core";
import type { JSX } from "preact";
import "./points-ledger.css";

interface Props {
  readonly results: readonly PointsResult[];
  readonly total: number;
}

/** The total, and a token for each round that it adds up from. */
export function PointsLedger({ results, total }: Props): JSX.Element {
  return (
    <div class="points-ledger">
      <p>
        <strong>{total}</strong> points in {countOf(results.length, "round")}
      </p>
      <ol aria-label="Points for each round">
        {results.map(({ points }, round) => (
          <li key={round} data-tone={points > 0 ? "correct" : undefined}>
            {points > 0 ? `+${points}` : 0}
          </li>
        ))}
      </ol>
    </div>
  );
}
