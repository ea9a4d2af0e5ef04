import { formatCount, guessCount } from "@halve/core";
import type { JSX } from "preact";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { unluckySizes } from "../halving.ts";
import { StopSlider } from "./StopSlider.tsx";
import { sizeParameter } from "./sizes.ts";
import "./halvings.css";

const FAMILIAR = 100;
const sizes = Array.from({ length: 11 }, (_, doublings) => FAMILIAR * 2 ** doublings);
const schema = { parameters: { size: sizeParameter(4 * FAMILIAR, sizes) } };

/** Binary's longest game, a box for each guess. Each doubling puts one more box in front. */
export function Halvings(): JSX.Element {
  const link = useLink(schema, "halvings");
  const { settings, change } = link;
  const lefts = unluckySizes(settings.size);
  const added = lefts.filter((left) => left > FAMILIAR).length;
  return (
    <Demo title="Count the halvings" class="halvings" link={link}>
      <StopSlider
        label="Double the range"
        stops={sizes}
        value={settings.size}
        onChange={(size) => change({ size })}
      />
      <p aria-live="polite">
        At most{" "}
        <strong class="marked" data-strategy="binary">
          {guessCount(lefts.length)}
        </strong>
        : {lefts.length - added} for {FAMILIAR} numbers, and {added} for doubling.
      </p>
      <ol data-strategy="binary" aria-label="Numbers left before each guess">
        {lefts.map((left, index) => (
          <li key={left} class={left > FAMILIAR ? "added" : undefined}>
            <small>Guess {index + 1}</small> {formatCount(left)}
          </li>
        ))}
      </ol>
      <p class="note">The most numbers left before each guess. Doubling added the filled boxes.</p>
    </Demo>
  );
}
