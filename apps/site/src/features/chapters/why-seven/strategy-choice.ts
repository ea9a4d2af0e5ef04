import { classics, contains, createRng, type Range, treeDepths } from "@halve/core";
import { catalogEntry } from "@halve/core/strategies";
import { choice, type Parameter, wholeNumber } from "../../../platform/links/parameters.ts";

/** Random has many trees. Every figure shows the one that this seed picks. */
const TREE_SEED = 1;

export function depthsOf(id: string, size: number): number[] {
  return treeDepths(catalogEntry(id).strategy, { min: 1, max: size }, createRng(TREE_SEED));
}

export function treeName(id: string): string {
  const { name } = catalogEntry(id);
  return id === "random" ? `One of ${name}’s trees` : `${name}’s tree`;
}

export const strategyNames = classics.map(({ id, name }) => [id, name] as const);

export function strategyParameter(fallback: string): Parameter<string> {
  return choice("Strategy", fallback, strategyNames);
}

export function sliderParameter(label: string, fallback: number, range: Range): Parameter<number> {
  return wholeNumber(label, fallback, (value) =>
    contains(range, value) ? null : `Choose from ${range.min} to ${range.max}.`,
  );
}
