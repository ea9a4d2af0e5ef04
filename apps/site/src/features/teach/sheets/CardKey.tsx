import { type CardSet, type CardTarget, countOf } from "@halve/core";
import type { JSX } from "preact";
import { IndexedRow } from "./IndexedRow.tsx";

const HEADINGS = ["Target", "Index", "Looks from the left", "Binary search sees", "Its result"];

const lessons = {
  unsorted:
    "A look rules out only its own card, so an absent target takes every card. Binary search trusts an order that is not there, and misses cards.",
  sorted:
    "A look also rules out every card on one side, so even a walk from the left stops at the first card that is too high. Binary search turns the middle card of those left, so it soon knows even that a target is absent.",
};

function resultOf({ index, binaryLooks }: CardTarget): string {
  if (index === -1) return "Absent";
  return binaryLooks.includes(index) ? "Found" : "Missed";
}

/** Where each target of a set is, and the looks that binary search makes for it. */
export function CardKey({ set }: { readonly set: CardSet }): JSX.Element {
  const { order, cards, targets } = set;
  return (
    <div class="card-key">
      <h3>The {order} cards</h3>
      <p>{lessons[order]}</p>
      <IndexedRow items={cards} />
      <table>
        <thead>
          <tr>
            {HEADINGS.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {targets.map((target) => (
            <tr key={target.value}>
              <th scope="row">{target.value}</th>
              <td>{target.index === -1 ? "None" : target.index}</td>
              <td>{target.looksFromLeft}</td>
              <td>{target.binaryLooks.map((index) => cards[index]).join(", ")}</td>
              <td>
                {resultOf(target)}, {countOf(target.binaryLooks.length, "look")}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
