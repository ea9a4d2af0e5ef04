import {
  type Analysis,
  contains,
  countOf,
  createRng,
  defaultRange,
  exact,
  formatCount,
  type Histogram,
  type Range,
  rangeProblem,
  type Strategy,
  sizeOf,
  summarize,
  type Trace,
  treeDepths,
} from "@halve/core";
import { inspect, inspectNumber, type ScopeOptions } from "@halve/judge/javascript";
import { type Output, outputLimits } from "../protocol.ts";
import type { Display } from "./engine.ts";

type Row = Readonly<Record<string, unknown>>;

const SHORT_DIGITS = 6;

function isRow(value: unknown): value is Row {
  return typeof value === "object" && value !== null && !(Symbol.iterator in value);
}

function isTrace(value: unknown): value is Trace {
  if (!isRow(value) || !isRow(value.range) || !Array.isArray(value.guesses)) return false;
  const { range, secret, guesses } = value as unknown as Trace;
  return !rangeProblem(range) && contains(range, secret) && guesses.every(Number.isInteger);
}

function isAnalysis(value: unknown): value is Analysis {
  return isRow(value) && Array.isArray(value.costs) && "distribution" in value;
}

function isHistogram(value: unknown): value is Histogram {
  const entries = isRow(value) ? Object.entries(value) : [];
  const isBar = ([key, count]: [string, unknown]): boolean =>
    /^[1-9]\d*$/.test(key) && typeof count === "number" && count >= 0;
  return entries.length > 0 && entries.every(isBar);
}

function isDrawable(value: unknown): boolean {
  return isTrace(value) || isAnalysis(value) || isHistogram(value);
}

function short(value: unknown): string {
  if (typeof value === "number") return inspectNumber(value, SHORT_DIGITS);
  return value === undefined ? "" : inspect(value);
}

function analysisOutput({ mean, worst, distribution }: Analysis): Output {
  const caption = `Exact mean ${short(mean)}, worst ${worst}.`;
  if (distribution === null) return { kind: "text", text: caption };
  return { kind: "histogram", histogram: distribution, caption };
}

function histogramOutput(histogram: Histogram): Output {
  const { games, mean, worst } = summarize(histogram);
  const count = Math.round(games) > 1 ? ` over ${countOf(Math.round(games), "game")}` : "";
  return { kind: "histogram", histogram, caption: `Mean ${short(mean)}, worst ${worst}${count}.` };
}

function tableOutputs(all: readonly Row[]): Output[] {
  const shown = all.slice(0, outputLimits.tableRows);
  const columns = [...new Set(shown.flatMap(Object.keys))];
  const rows = shown.map((row) => columns.map((column) => short(row[column])));
  const table: Output = { kind: "table", columns, rows };
  const hidden = all.length - shown.length;
  return hidden > 0 ? [table, { kind: "text", text: `… ${countOf(hidden, "more row")}` }] : [table];
}

/** Picks the richest way to show a value. */
function toOutputs(value: unknown): Output[] {
  if (isTrace(value))
    return [{ kind: "trace", range: value.range, secret: value.secret, guesses: value.guesses }];
  if (isAnalysis(value)) return [analysisOutput(value)];
  if (isHistogram(value)) return [histogramOutput(value)];
  if (Array.isArray(value) && value.length > 0) {
    if (value.every(isDrawable)) return value.flatMap(toOutputs);
    if (value.every(isRow)) return tableOutputs(value);
  }
  return [{ kind: "text", text: inspect(value) }];
}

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
