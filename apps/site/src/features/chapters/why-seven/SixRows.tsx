import { countOf, defaultRange, guessCount, par } from "@halve/core";
import type { JSX } from "preact";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { Slider } from "../../../ui/controls/Slider.tsx";
import { SeatRows } from "./SeatRows.tsx";
import { StrategyOptions } from "./StrategyOptions.tsx";
import { seatingOf, secretsBelow } from "./seating.ts";
import { depthsOf, sliderParameter, strategyParameter, treeName } from "./strategy-choice.ts";

const ROWS = par(defaultRange.max) - 1;

const schema = {
  parameters: {
    strategy: strategyParameter("binary"),
    max: sliderParameter("Number of secrets", defaultRange.max, defaultRange),
  },
};

/** The proof for the worst case: one row short of par, there are too few seats. */
export function SixRows(): JSX.Element {
  const link = useLink(schema, "seats");
  const { settings, change } = link;
  const { strategy, max } = settings;
  const seating = seatingOf(depthsOf(strategy, max));
  const lower = secretsBelow(seating, ROWS);
  const seated = `${guessCount(ROWS)} find ${max - lower} of ${countOf(max, "secret")}.`;
  const summary = `${seated} This tree’s worst case is ${guessCount(seating.length)}.`;

  return (
    <Demo title="Seats in the top rows" link={link}>
      <StrategyOptions chosen={strategy} onChoose={(id) => change({ strategy: id })} />
      <Slider
        label="Number of secrets"
        range={defaultRange}
        value={max}
        onChange={(value) => change({ max: value })}
      />
      <p class="seat-reading" aria-live="polite">
        {summary}
      </p>
      <SeatRows
        caption={`${treeName(strategy)} on 1 to ${max}, as seats`}
        summary={summary}
        strategy={strategy}
        seating={seating}
        rowCount={ROWS}
      />
    </Demo>
  );
}
