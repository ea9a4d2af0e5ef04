import type { TableTask } from "@halve/core";
import type { JSX } from "preact";

interface Props {
  readonly task: TableTask;
  readonly isKey?: boolean;
}

/** A table to fill in, or its rows that have a right answer, filled in. */
export function TaskTable({ task, isKey = false }: Props): JSX.Element | null {
  const rows = isKey ? task.rows.filter(({ key }) => key) : task.rows;
  if (rows.length === 0) return null;
  const filled = Math.max(...rows.map(({ key = [] }) => key.length));
  const columns = isKey ? task.columns.slice(0, filled) : task.columns;
  return (
    <table class={isKey ? "filled" : "blank"}>
      <thead>
        <tr>
          {[task.heading, ...columns].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, key }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {columns.map((column, place) => (
              <td key={column}>{isKey && key?.[place]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
