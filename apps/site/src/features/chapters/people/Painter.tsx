import { formatMean, type Weights, weightedMean } from "@halve/core";
import { totalOf } from "@halve/core/analysis";
import { accepted, refused } from "@halve/core/result";
import type { JSX } from "preact";
import type { Parameter } from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { Options } from "../../../ui/controls/Options.tsx";
import { DecisionTree } from "../../../ui/figures/DecisionTree.tsx";
import { costsFor } from "./scores.ts";
import { WeightBrush } from "./WeightBrush.tsx";

const RANGE = { min: 1, max: 15 };

/** One digit for each number's weight. */
const PRESETS = {
  Favourites: "191111611111311",
  Even: "333333333333333",
  Slope: "987654332211111",
};

function weightsIn(digits: string): Weights {
  return [...digits].map(Number);
}

const weightsParameter: Parameter<string> = {
  label: "Weights",
  fallback: PRESETS.Favourites,
  read: (text) =>
    /^\d+$/.test(text) && text.length === RANGE.max
      ? accepted(text)
      : refused(`Give ${RANGE.max} digits, one for each number.`),
  write: String,
};
const schema = { parameters: { weights: weightsParameter } };

export function Painter(): JSX.Element {
  const link = useLink(schema, "paint");
  const painted = weightsIn(link.settings.weights);
  const isBlank = totalOf(painted) === 0;
  const weights = isBlank ? weightsIn(PRESETS.Even) : painted;
  const { binary, best } = costsFor(weights);
  const meanOf = (costs: number[]): string => formatMean(weightedMean(costs, weights), 2);

  return (
    <Demo title="Paint the weights" link={link}>
      <Options
        question="Draw on the bars, or Tab to one and use the arrow keys"
        options={Object.entries(PRESETS).map(([name, digits]) => [digits, name])}
        chosen={link.settings.weights}
        onChoose={(digits) => link.change({ weights: digits })}
      />
      <WeightBrush weights={painted} onChange={(next) => link.change({ weights: next.join("") })} />
      <p role="status">
        {isBlank && "No bar has any weight, so all count alike. "}
        The{" "}
        <span class="marked" data-strategy="optimal">
          best tree
        </span>{" "}
        opens with {best.indexOf(1) + 1} and has a mean of {meanOf(best)}.{" "}
        <span class="marked" data-strategy="binary">
          Binary
        </span>{" "}
        has {meanOf(binary)}.
      </p>
      <DecisionTree
        range={RANGE}
        depths={best}
        weights={weights}
        strategy="optimal"
        caption="The best tree for these bars"
      />
    </Demo>
  );
}
