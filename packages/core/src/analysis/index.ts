// `@halve/core/analysis`: what Halve's other packages need beyond the public entry.

export {
  csvOptions,
  findingsOf,
  runComparison,
  type StrategyFindings,
  type StrategyLabel,
} from "./comparison.ts";
export { blockCount, trialsInBlock } from "./job.ts";
export { optimalLabel } from "./optimal.ts";
export { noteOutsideChance, watchNotedChance, watchOutsideChance } from "./purity.ts";
export { totalOf } from "./weights.ts";
