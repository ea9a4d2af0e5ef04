import { countOf, defaultRange, formatCount, guessCount, par } from "@halve/core";
import { numberWithin } from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { Figure } from "../../../ui/figures/Figure.tsx";
import { SettingSlider } from "../Sliders.tsx";
import { depthsOf, StrategyOptions, strategyParameter, treeName } from "./StrategyChoice.tsx";
import {
  movesToTop,
  type Seating,
  seatingOf,
  seatsInRow,
  secretsBelow,
  totalCost,
} from "./seating.ts";
import "./why-seven.css";

interface SeatRowsProps {
  readonly caption: string;
  readonly summary: string;
  readonly strategy: string;
  readonly seating: Seating;
  /** The seating before any secret was moved up. */
  readonly start?: Seating;
  /** How many rows are drawn. The secrets of all lower rows are drawn as one crowd. */
  readonly rowCount: number;
}

type SeatKind = "taken" | "moved" | "empty" | "lower";

function marks(kind: SeatKind, count: number): JSX.Element[] {
  return Array.from({ length: count }, (_, index) => <i key={kind + index} class={kind} />);
}

/** A decision tree without its lines: the seats of each row, and how many hold a secret. */
function SeatRows(props: SeatRowsProps): JSX.Element {
  const { caption, summary, strategy, seating, start = seating, rowCount } = props;
  const rows = Array.from({ length: rowCount }, (_, index) => {
    const taken = seating[index] ?? 0;
    const moved = Math.max(0, taken - (start[index] ?? 0));
    return { row: index + 1, seats: seatsInRow(index + 1), taken, moved };
  });
  const lower = secretsBelow(seating, rowCount);
  const table = {
    columns: ["Row", "Secrets", "Seats"],
    rows: [...rows.map(({ row, taken, seats }) => [row, taken, seats]), ["Lower", lower, ""]],
  };

  return (
    <Figure caption={caption} strategy={strategy} summary={summary} table={table}>
      <div class="seat-rows stack">
        {rows.map(({ row, seats, taken, moved }) => (
          <div key={row} class="seat-row">
            <span>Row {row}</span>
            <div>
              {marks("taken", taken - moved)}
              {marks("moved", moved)}
              {marks("empty", seats - taken)}
            </div>
            <span>
              <b>{taken}</b>/{seats}
            </span>
          </div>
        ))}
        <div class="seat-row crowd">
          <span>Lower</span>
          <div>{marks("lower", lower)}</div>
          <span>
            <b>{lower}</b>
          </span>
        </div>
        <div class="seat-keys nowrap-row">
          <span>{marks("taken", 1)} Secret</span>
          {props.start && <span>{marks("moved", 1)} Moved up</span>}
          <span>{marks("empty", 1)} Empty seat</span>
        </div>
      </div>
    </Figure>
  );
}

const ROWS_UNDER_PAR = par(defaultRange.max) - 1;

const sixRowsSchema = {
  parameters: {
    strategy: strategyParameter("binary"),
    max: numberWithin("Number of secrets", defaultRange.max, defaultRange),
  },
};

/** The proof for the worst case: one row short of par, there are too few seats. */
export function SixRows(): JSX.Element {
  const link = useLink(sixRowsSchema, "seats");
  const { strategy, max } = link.settings;
  const seating = seatingOf(depthsOf(strategy, max));
  const lower = secretsBelow(seating, ROWS_UNDER_PAR);
  const seated = `${guessCount(ROWS_UNDER_PAR)} find ${max - lower} of ${countOf(max, "secret")}.`;
  const summary = `${seated} This tree’s worst case is ${guessCount(seating.length)}.`;

  return (
    <Demo title="Seats in the top rows" link={link}>
      <StrategyOptions chosen={strategy} onChoose={(id) => link.change({ strategy: id })} />
      <SettingSlider link={link} name="max" range={defaultRange} />
      <p class="reading" aria-live="polite">
        {summary}
      </p>
      <SeatRows
        caption={`${treeName(strategy)} on 1 to ${max}, as seats`}
        summary={summary}
        strategy={strategy}
        seating={seating}
        rowCount={ROWS_UNDER_PAR}
      />
    </Demo>
  );
}

const SIZE = defaultRange.max;

const moveUpSchema = {
  parameters: {
    strategy: strategyParameter("by-ten"),
    moves: numberWithin("Secrets moved up", 10, { min: 0, max: SIZE }),
  },
};

function describeTotal(start: Seating, now: Seating, isFinished: boolean): string {
  const total = `The total is ${formatCount(totalCost(now))} guesses`;
  const change = now === start ? "" : `, down from ${formatCount(totalCost(start))}`;
  return `${total}${change}. ${isFinished ? "No move is left." : "It can go lower."}`;
}

/** The proof for the mean: moving secrets up lowers any total, and always ends in one seating. */
export function MoveUp(): JSX.Element {
  const link = useLink(moveUpSchema, "mean");
  const { strategy } = link.settings;
  const start = seatingOf(depthsOf(strategy, SIZE));
  const seatings = movesToTop(start);
  const mostMoves = seatings.length - 1;
  const moves = Math.min(link.settings.moves, mostMoves);
  const seating = seatings[moves] ?? start;
  const summary = describeTotal(start, seating, moves === mostMoves);

  return (
    <Demo title="Moving secrets up" link={link}>
      <StrategyOptions
        chosen={strategy}
        onChoose={(id) => link.change({ strategy: id, moves: 0 })}
      />
      <SettingSlider
        link={link}
        name="moves"
        range={{ min: 0, max: mostMoves }}
        value={moves}
        text={`${moves} of ${mostMoves}`}
      />
      <p class="reading" aria-live="polite">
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
