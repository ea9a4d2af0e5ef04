import {
  type Analysis,
  contains,
  countOf,
  type Histogram,
  rangeProblem,
  summarize,
  type Trace,
} from "@halve/core";
import { inspect, inspectNumber } from "@halve/judge/javascript";
import { type Output, outputLimits } from "../../output.ts";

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
export function toOutputs(value: unknown): Output[] {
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
