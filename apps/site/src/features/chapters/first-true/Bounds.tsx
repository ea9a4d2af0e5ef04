import { countOf, lowerBound, upperBound } from "@halve/core";
import type { JSX } from "preact";
import { numberWithin } from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { Slider } from "../../../ui/controls/Slider.tsx";
import "./bounds.css";

const SORTED = [2, 5, 5, 5, 8, 9, 9, 12];
const TARGETS = { min: 1, max: 13 };

const schema = { parameters: { target: numberWithin("Target", 5, TARGETS) } };

function Answers({ test, first }: { readonly test: string; readonly first: number }): JSX.Element {
  return (
    <tr>
      <th scope="row">{test}</th>
      {SORTED.map((_, index) => (
        <td
          key={index}
          data-tone={index < first ? "low" : "high"}
          class={index === first ? "first" : undefined}
        >
          {index < first ? "F" : "T"}
        </td>
      ))}
    </tr>
  );
}

/** Two tests on one array, each a row of false and then true. */
export function Bounds(): JSX.Element {
  const link = useLink(schema, "bounds");
  const { settings, change } = link;
  const { target } = settings;
  const lower = lowerBound(SORTED, target);
  const upper = upperBound(SORTED, target);

  return (
    <Demo title="Lower and upper bound" class="bounds" link={link}>
      <Slider
        label="Target"
        range={TARGETS}
        value={target}
        onChange={(next) => change({ target: next })}
      />
      <table>
        <caption>F is false, T is true. The first T is filled.</caption>
        <tbody>
          <tr class="indices">
            <th scope="row">Index</th>
            {SORTED.map((_, index) => (
              <td key={index}>{index}</td>
            ))}
          </tr>
          <tr>
            <th scope="row">Item</th>
            {SORTED.map((item, index) => (
              <td key={index} data-tone={item === target ? "correct" : "plain"}>
                {item}
              </td>
            ))}
          </tr>
          <Answers test={`≥ ${target}?`} first={lower} />
          <Answers test={`> ${target}?`} first={upper} />
        </tbody>
      </table>
      <p role="status">
        Lower bound {lower}, upper bound {upper}: {countOf(upper - lower, "copy", "copies")}{" "}
        of&nbsp;{target}.
      </p>
    </Demo>
  );
}
