import type { ComponentChildren, JSX } from "preact";
import "./sheets.css";

interface Props {
  readonly title: string;
  readonly seed: number;
  readonly children: ComponentChildren;
}

/** One printed page. */
export function Sheet({ title, seed, children }: Props): JSX.Element {
  return (
    <section class="sheet">
      <header class="row">
        <h2>{title}</h2>
        <p>Halve · seed {seed}</p>
      </header>
      {children}
    </section>
  );
}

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
