import { percent } from "./axis.ts";
import "./bars.css";

export interface BarRow {
  /** A catalog id gives the bar that strategy's colour. */
  readonly id: string;
  readonly name: string;
  readonly value: number;
  readonly text: string;
}

interface Props {
  readonly caption: string;
  readonly rows: readonly BarRow[];
}

/** A bar chart that is also a table, so it is its own text equivalent. */
export function Bars({ caption, rows }: Props): JSX.Element {
  const longest = Math.max(...rows.map(({ value }) => value)) || 1;
  const longestText = Math.max(0, ...rows.map(({ text }) => text.length));
  return (
    <table class="bars" style={{ "--longest-text": String(longestText) }}>
      <caption>{caption}</caption>
      <tbody>
        {rows.map(({ id, name, value, text }) => (
          <tr key={id} data-strategy={id}>
            <th scope="row" class="marked">
              {name}
            </th>
            <td>
              <span class="bar" style={{ "--length": percent(value / longest) }} />
              <span>{text}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
