import type { CardSet } from "@halve/core";
import type { JSX } from "preact";
import { Sheet } from "./Sheet.tsx";
import type { Seeded } from "./use-seeded.ts";

const whatToSay = {
  unsorted: "the cards are in no order",
  sorted: "the values rise from left to right",
};

/** One set of cards to cut out, under its instructions. */
export function CardSheet({ seed, content }: Seeded<CardSet>): JSX.Element {
  const { order, cards, targets } = content;
  const faces = [
    ...cards.map((value, index) => ({ kind: "index", place: index, value })),
    ...targets.map(({ value }, index) => ({ kind: "target", place: index + 1, value })),
  ];
  return (
    <Sheet seed={seed} title={`The ${order} cards`}>
      <ol class="card-steps">
        <li>
          <strong>Dealer:</strong> cut along the dashed lines, out of your partner's sight. Keep the{" "}
          {targets.length} targets.
        </li>
        <li>
          Lay the other {cards.length} cards face down in one row, in order of index, with index 0
          on your partner's left. Say that {whatToSay[order]}.
        </li>
        <li>
          Show one target. <strong>Searcher:</strong> turn over one card at a time, until you find
          the target or are sure that it is absent. Each card turned is one look.
        </li>
        <li>Write down the count, turn the cards face down again, and take the next target.</li>
      </ol>
      <ul class="cut-outs">
        {faces.map(({ kind, place, value }) => (
          <li key={`${kind} ${place}`} data-kind={kind}>
            <span>
              {kind} {place}
            </span>
            <b>{value}</b>
            <span>{order}</span>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
