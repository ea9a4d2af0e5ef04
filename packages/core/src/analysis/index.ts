// `@halve/core/analysis`: what Halve's other packages need beyond the public entry.

export { csvOptions } from "./comparison.ts";
export { noteOutsideChance, watchNotedChance, watchOutsideChance } from "./exact/outside-chance.ts";
export { blockCount, trialsInBlock } from "./job.ts";
export { type Findings, findingsOf, type Label, runComparison } from "./run-comparison.ts";
export { optimalLabel } from "./weights/optimal.ts";
export { totalOf } from "./weights/weights.ts";
