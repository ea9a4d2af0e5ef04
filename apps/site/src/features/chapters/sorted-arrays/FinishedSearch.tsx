import { looksFor } from "@halve/core";
import { ArrayCells } from "./ArrayCells.tsx";
import { lastLook } from "./facts.ts";
import { type ArraySearchInput, lostIndex } from "./moments.ts";

interface Props {
  readonly search: ArraySearchInput;
  readonly caption: string;
}

/** An array as a search leaves it. */
export function FinishedSearch({ search, caption }: Props): JSX.Element {
  const { items, target } = search;
  const left = lastLook(search).after;
  return (
    <figure class="stack">
      <figcaption>
        <strong>{caption}</strong>
      </figcaption>
      <ArrayCells
        items={items}
        looks={looksFor(items, target)}
        left={left}
        lost={lostIndex(search, left)}
      />
    </figure>
  );
}
