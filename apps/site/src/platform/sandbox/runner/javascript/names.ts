import {
  createRng,
  defaultRange,
  exact,
  formatCount,
  type Range,
  type Strategy,
  sizeOf,
  treeDepths,
} from "@halve/core";
import { inspect, type ScopeOptions } from "@halve/judge/javascript";
import type { Display } from "../display.ts";
import { toOutputs } from "./to-outputs.ts";

const MOST_DRAWN_NUMBERS = 1000;

function drawable(range: Range): Range {
  if (sizeOf(range) <= MOST_DRAWN_NUMBERS) return range;
  throw new Error(`A figure can draw at most ${formatCount(MOST_DRAWN_NUMBERS)} numbers.`);
}

export function showOn(display: Display, ...values: unknown[]): void {
  if (display.isOn) for (const output of values.flatMap(toOutputs)) display.emit(output);
}

/** The names that every cell can use without importing them. */
export function namesFor(display: Display): ScopeOptions {
  const show = (...values: unknown[]): void => showOn(display, ...values);
  return {
    show,
    log: (...values) =>
      show(values.length === 1 ? values[0] : values.map((each) => inspect(each)).join(" ")),
    globals: {
      showCosts: (strategy: Strategy, range: Range = defaultRange): void =>
        display.emit({ kind: "costs", range, costs: exact(strategy, drawable(range)).costs }),
      showTree: (strategy: Strategy, range: Range = defaultRange): void => {
        const costs = treeDepths(strategy, drawable(range), createRng(0));
        display.emit({ kind: "tree", range, costs });
      },
    },
  };
}
