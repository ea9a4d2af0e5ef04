import { classics, type Weights } from "@halve/core";
import type { Label } from "@halve/core/analysis";
import { optimalLabel } from "@halve/core/analysis";
import { catalogEntry } from "@halve/core/strategies";
import { type StrategySource, sourceFor } from "@halve/node/guard";
import { UsageError } from "@halve/node/terminal";
import { parseStrategy } from "../values.ts";

const NEEDS_WEIGHTS =
  "The optimal strategy is built from weights: add --weights FILE.\n" +
  "When every secret is equally likely, binary is optimal.";

function parseSource(text: string, weights: Weights | undefined): StrategySource {
  const source = sourceFor(text);
  if (source.kind !== "catalog") return source;
  if (source.id !== optimalLabel.id) return { kind: "catalog", id: parseStrategy(text).id };
  if (weights === undefined) throw new UsageError(NEEDS_WEIGHTS);
  return { kind: "optimal", weights };
}

/** The strategies that were named, or the classics. Weights add Optimal unless it is named. */
export function sourcesFor(named: readonly string[], weights?: Weights): StrategySource[] {
  const texts = named.length > 0 ? named : classics.map(({ id }) => id);
  const sources = texts.map((text) => parseSource(text, weights));
  if (weights === undefined || sources.some(({ kind }) => kind === "optimal")) return sources;
  return [...sources, { kind: "optimal", weights }];
}

export function labelOf(source: StrategySource): Label {
  if (source.kind === "file") return { id: source.path, name: source.path };
  return source.kind === "optimal" ? optimalLabel : catalogEntry(source.id);
}
