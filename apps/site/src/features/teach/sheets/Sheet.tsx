import type { ComponentChildren, JSX } from "preact";
import "./sheet.css";

interface Props {
  readonly title: string;
  readonly seed: number;
  readonly children: ComponentChildren;
}

/** One printed page. */
export function Sheet({ title, seed, children }: Props): JSX.Element {
  return (
    <section class="sheet">
      <header>
        <h2>{title}</h2>
        <p>Halve · seed {seed}</p>
      </header>
      {children}
    </section>
  );
}
