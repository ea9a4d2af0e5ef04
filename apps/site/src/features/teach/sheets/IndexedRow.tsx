import type { JSX } from "preact";

/** An array, with each item's index above it. */
export function IndexedRow({ items }: { readonly items: readonly number[] }): JSX.Element {
  return (
    <dl class="indexed-row">
      {items.map((item, index) => (
        <div key={item}>
          <dt>{index}</dt>
          <dd>{item}</dd>
        </div>
      ))}
    </dl>
  );
}
