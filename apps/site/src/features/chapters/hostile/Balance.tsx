import { formatMean } from "@halve/core";
import type { JSX } from "preact";
import { numberWithin } from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { Slider } from "../../../ui/controls/Slider.tsx";
import { Bars } from "../../../ui/figures/Bars.tsx";
import { meansWhen, SECRETS } from "./three.ts";
import "./hostile.css";

const TENTHS = { min: 0, max: 10 };
const DECIMALS = 2;

const schema = { parameters: { middle: numberWithin("Middle first", 9, TENTHS) } };

/** On 1 to 3, the reader looks for the mix that leaves no good hiding place. */
export function Balance(): JSX.Element {
  const link = useLink(schema, "three");
  const { settings, change } = link;
  const means = meansWhen(settings.middle / TENTHS.max);
  const rows = means.map((value, place) => ({
    id: `secret-${place + 1}`,
    name: `Secret ${place + 1}`,
    value,
    text: formatMean(value, DECIMALS),
  }));
  const highest = formatMean(Math.max(...means), DECIMALS);
  const places = SECRETS.filter((_, place) => rows[place]?.text === highest);
  const where = places.length === SECRETS.length ? "anywhere" : `at ${places.join(" or ")}`;

  return (
    <Demo title="Mixing on 1 to 3" class="hostile" link={link}>
      <Slider
        label="Middle first"
        range={TENTHS}
        value={settings.middle}
        text={`${settings.middle} in ${TENTHS.max}`}
        onChange={(middle) => change({ middle })}
      />
      <div class="fixed-scale" style={{ "--longest": Math.max(...means) / SECRETS.length }}>
        <Bars caption="Mean guesses for each secret" rows={rows} />
      </div>
      <p class="reading" aria-live="polite">
        The chooser hides {where}, and costs you a mean of <strong>{highest}</strong>.
      </p>
    </Demo>
  );
}
