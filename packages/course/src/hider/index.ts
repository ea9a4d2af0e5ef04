export { boundsOf, meanCosts } from "./bounds.ts";
export { solveCached } from "./cache.ts";
export type { Bounds, MixedTree, Solution } from "./solution.ts";
export { hiderProblem, MOST_HIDER_NUMBERS, solveHider } from "./solve.ts";
export { openingOf } from "./tree.ts";
