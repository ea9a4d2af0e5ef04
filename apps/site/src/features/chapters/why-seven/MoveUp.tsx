import { defaultRange, formatCount, par } from "@halve/core";
import type { JSX } from "preact";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { Slider } from "../../../ui/controls/Slider.tsx";
import { SeatRows } from "./SeatRows.tsx";
import { StrategyOptions } from "./StrategyOptions.tsx";
import { movesToTop, type Seating, seatingOf, totalCost } from "./seating.ts";
import { depthsOf, sliderParameter, strategyParameter, treeName } from "./strategy-choice.ts";

const SIZE = defaultRange.max;

const schema = {
  parameters: {
    strategy: strategyParameter("by-ten"),
    moves: sliderParameter("Secrets moved up", 10, { min: 0, max: SIZE }),
  },
};

function readingOf(start: Seating, now: Seating, isFinished: boolean): string {
  const total = `The total is ${formatCount(totalCost(now))} guesses`;
  const change = now === start ? "" : `, down from ${formatCount(totalCost(start))}`;
  return `${total}${change}. ${isFinished ? "No move is left." : "It can go lower."}`;
}

/** The proof for the mean: moving secrets up lowers any total, and always ends in one seating. */
export function MoveUp(): JSX.Element {
  const link = useLink(schema, "mean");
  const { settings, change } = link;
  const { strategy } = settings;
  const start = seatingOf(depthsOf(strategy, SIZE));
  const seatings = movesToTop(start);
  const mostMoves = seatings.length - 1;
  const moves = Math.min(settings.moves, mostMoves);
  const seating = seatings[moves] ?? start;
  const summary = readingOf(start, seating, moves === mostMoves);

  return (
    <Demo title="Moving secrets up" link={link}>
      <StrategyOptions chosen={strategy} onChoose={(id) => change({ strategy: id, moves: 0 })} />
      <Slider
        label="Secrets moved up"
        range={{ min: 0, max: mostMoves }}
        value={moves}
        text={`${moves} of ${mostMoves}`}
        onChange={(value) => change({ moves: value })}
      />
      <p class="seat-reading" aria-live="polite">
        {summary}
      </p>
      <SeatRows
        caption={`${treeName(strategy)} on 1 to ${SIZE}, reseated`}
        summary={summary}
        strategy={strategy}
        start={start}
        seating={seating}
        rowCount={par(SIZE)}
      />
    </Demo>
  );
}
