import { classics, createRng, treeDepths } from "@halve/core";
import { catalogEntry } from "@halve/core/strategies";
import { choice, type Parameter } from "../../../platform/links/parameters.ts";
import { Options } from "../../../ui/controls/Options.tsx";
import "./why-seven.css";

/** Random has many trees. Every figure shows the one that this seed picks. */
const TREE_SEED = 1;

export function depthsOf(id: string, size: number): number[] {
  return treeDepths(catalogEntry(id).strategy, { min: 1, max: size }, createRng(TREE_SEED));
}

export function treeName(id: string): string {
  const { name } = catalogEntry(id);
  return id === "random" ? `One of ${name}’s trees` : `${name}’s tree`;
}

const strategyNames = classics.map(({ id, name }) => [id, name] as const);

export function strategyParameter(fallback: string): Parameter<string> {
  return choice("Strategy", fallback, strategyNames);
}

interface Props {
  readonly chosen: string;
  readonly onChoose: (id: string) => void;
}

export function StrategyOptions({ chosen, onChoose }: Props): JSX.Element {
  return (
    <div class="strategy-options">
      <Options question="Strategy" options={strategyNames} chosen={chosen} onChoose={onChoose} />
    </div>
  );
}
