import type { JSX } from "preact";
import { NumberLine } from "../../../ui/figures/NumberLine.tsx";
import { ArrayCells } from "./ArrayCells.tsx";
import { indicesOf, lostIndex, type Moment, type Search } from "./moments.ts";
import { describeInvariant } from "./narration.ts";

interface Props {
  readonly search: Search;
  readonly moment: Moment;
}

/** One moment of a search, as a game and as an array, with its invariant. */
export function Panels({ search, moment }: Props): JSX.Element {
  const { left, mid, answered } = moment;
  const lost = lostIndex(search, left);
  const digits = Math.max(...search.items.map((item) => String(item).length));
  return (
    <div class="panels" style={{ "--digits": digits }}>
      <p class="eyebrow">Game: guess the index</p>
      <NumberLine range={indicesOf(search.items)} steps={answered} />
      <p class="eyebrow">Array: find {search.target}</p>
      <ArrayCells items={search.items} looks={answered} left={left} mid={mid} lost={lost} />
      <p class="invariant" data-tone={lost === null ? "correct" : "problem"}>
        <span class="marked">Invariant {lost === null ? "holds" : "broken"}.</span>{" "}
        {describeInvariant(search, moment)}
      </p>
    </div>
  );
}
