import type { JSX } from "preact";
import { Figure } from "../../../ui/figures/Figure.tsx";
import { type Seating, seatsInRow, secretsBelow } from "./seating.ts";
import "./seat-rows.css";

interface Props {
  readonly caption: string;
  readonly summary: string;
  readonly strategy: string;
  readonly seating: Seating;
  /** The seating before any secret was moved up. */
  readonly start?: Seating;
  /** How many rows are drawn. The secrets of all lower rows are drawn as one crowd. */
  readonly rowCount: number;
}

type Kind = "taken" | "moved" | "empty" | "lower";

function marks(kind: Kind, count: number): JSX.Element[] {
  return Array.from({ length: count }, (_, index) => <i key={kind + index} class={kind} />);
}

/** A decision tree without its lines: the seats of each row, and how many hold a secret. */
export function SeatRows(props: Props): JSX.Element {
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
      <div class="seat-rows">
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
        <div class="seat-keys">
          <span>{marks("taken", 1)} Secret</span>
          {props.start && <span>{marks("moved", 1)} Moved up</span>}
          <span>{marks("empty", 1)} Empty seat</span>
        </div>
      </div>
    </Figure>
  );
}
