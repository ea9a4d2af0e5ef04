import { optimalFor, type Strategy, type Weights } from "@halve/core";
import { catalogEntry } from "@halve/core/strategies";

export type BuiltInSource =
  | { readonly kind: "catalog"; readonly id: string }
  | { readonly kind: "optimal"; readonly weights: Weights };

/** Where a strategy comes from. A function cannot be sent to another thread, but this can. */
export type StrategySource = BuiltInSource | { readonly kind: "file"; readonly path: string };

export function builtInStrategy(source: BuiltInSource): Strategy {
  return source.kind === "optimal" ? optimalFor(source.weights) : catalogEntry(source.id).strategy;
}

/** Text with a dot or a slash names a file. Anything else is taken for a catalog id. */
export function sourceFor(text: string): StrategySource {
  return /[./\\]/.test(text)
    ? { kind: "file", path: text }
    : { kind: "catalog", id: text.trim().toLowerCase() };
}
