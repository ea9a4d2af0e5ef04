import { classics } from "@halve/core";
import type { JSX } from "preact";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { Bars } from "../../../ui/figures/Bars.tsx";
import { durationText, meanOf } from "./facts.ts";
import { StopSlider } from "./StopSlider.tsx";
import { powersOfTen, sizeParameter } from "./sizes.ts";
import "./waiting.css";

const sizes = powersOfTen(2, 9);
const schema = { parameters: { size: sizeParameter(10_000, sizes) } };

/** How long each strategy keeps you waiting, at one guess a second. */
export function Waiting(): JSX.Element {
  const link = useLink(schema, "wait");
  const { settings, change } = link;
  const rows = classics.map(({ id, name }) => {
    const value = meanOf(id, settings.size);
    return { id, name, value, text: durationText(value) };
  });
  return (
    <Demo title="One guess a second" class="waiting" link={link}>
      <StopSlider
        label="Numbers in the range"
        stops={sizes}
        value={settings.size}
        onChange={(size) => change({ size })}
      />
      <div aria-live="polite" aria-atomic="true">
        <Bars caption="Mean length of a game, at one guess a second" rows={rows} />
      </div>
    </Demo>
  );
}
