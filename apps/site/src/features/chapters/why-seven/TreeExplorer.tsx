import { defaultRange, secretProblem } from "@halve/core";
import { choice, wholeNumber } from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import type { Embeddable } from "../../../ui/controls/embeds.ts";
import { Options } from "../../../ui/controls/Options.tsx";
import { DecisionTree } from "../../../ui/figures/DecisionTree.tsx";
import { SettingSlider } from "../Sliders.tsx";
import { depthsOf, StrategyOptions, strategyParameter, treeName } from "./StrategyChoice.tsx";

const sizeName = (max: number): string => `1 to ${max}`;
const sizes = [15, 30, defaultRange.max].map((max) => [max, sizeName(max)] as const);

const parameters = {
  strategy: strategyParameter("by-ten"),
  max: choice("Highest", 30, sizes),
  secret: wholeNumber("Secret", 14),
};

/** Each strategy's decision tree, with the path to one secret lit. */
export function TreeExplorer({ isEmbedded = false }: Embeddable): JSX.Element {
  const link = useLink(
    { parameters, problem: ({ max, secret }) => secretProblem(secret, { min: 1, max }) },
    isEmbedded ? undefined : "tree",
  );
  const { settings, change } = link;
  const { strategy, max, secret } = settings;
  const range = { min: 1, max };
  const resize = (size: number): void => change({ max: size, secret: Math.min(secret, size) });

  return (
    <Demo title="Decision trees" link={link} embedName="tree" isEmbedded={isEmbedded}>
      <StrategyOptions chosen={strategy} onChoose={(id) => change({ strategy: id })} />
      <Options question="Range" options={sizes} chosen={max} onChoose={resize} />
      <SettingSlider link={link} name="secret" range={range} />
      <DecisionTree
        range={range}
        depths={depthsOf(strategy, max)}
        strategy={strategy}
        secret={secret}
        caption={`${treeName(strategy)} on ${sizeName(max)}`}
      />
    </Demo>
  );
}
