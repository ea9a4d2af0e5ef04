import { formatCount } from "@halve/core";
import type { JSX } from "preact";
import { numberWithin } from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { Slider } from "../../../ui/controls/Slider.tsx";
import { percent } from "../../../ui/figures/axis.ts";
import { Figure } from "../../../ui/figures/Figure.tsx";
import { LARGEST_INT, midpointsTowardsEnd } from "./wrapping.ts";
import "./overflow.css";

/** The slider counts in hundreds of millions. */
const UNIT = 100_000_000;
const LENGTHS = { min: 1, max: 20 };
const WIDEST_SUM = 1.5 * LENGTHS.max * UNIT;
const MOST_ROWS = 6;

const schema = { parameters: { length: numberWithin("Length", 12, LENGTHS) } };

/** Each look's `low + high`, against the most that 32 bits can hold. */
export function Overflow(): JSX.Element {
  const link = useLink(schema, "overflow");
  const { settings, change } = link;
  const length = settings.length * UNIT;
  const midpoints = midpointsTowardsEnd(length);
  const shown = midpoints.slice(0, MOST_ROWS);
  const summary = midpoints.some(({ middle }) => middle < 0)
    ? `On look ${midpoints.length} the sum overflows, and the midpoint turns negative.`
    : `Every sum fits. The item is found on look ${midpoints.length}.`;
  const rows = shown.map(({ sum, middle }, index) => [index + 1, sum, middle].map(formatCount));

  return (
    <Demo title="Overflow" class="overflow" link={link}>
      <Slider
        label="Items"
        range={LENGTHS}
        value={settings.length}
        text={formatCount(length)}
        onChange={(value) => change({ length: value })}
      />
      <Figure
        caption="low + high on the first few looks"
        keys={[{ mark: "dashes", text: `The 32-bit limit, ${formatCount(LARGEST_INT)}` }]}
        summary={summary}
        table={{ columns: ["Look", "low + high", "mid"], rows }}
      >
        <div class="sums" style={{ "--limit": percent(LARGEST_INT / WIDEST_SUM) }}>
          {shown.map(({ sum, middle }, index) => (
            <div key={index} data-tone={middle < 0 ? "problem" : "low"}>
              Look {index + 1}: mid is <span class="marked">{formatCount(middle)}</span>
              <i style={{ width: percent(sum / WIDEST_SUM) }} />
            </div>
          ))}
        </div>
      </Figure>
      <p role="status">{summary}</p>
    </Demo>
  );
}
