import type { Stats } from "@halve/core";
import type { JSX } from "preact";

export function StatList({ title, rows }: Stats): JSX.Element {
  return (
    <div>
      <p class="eyebrow">{title}</p>
      <dl class="stats">
        {rows.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
