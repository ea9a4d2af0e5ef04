export {
  type Bounds,
  boundsOf,
  type MixedTree,
  meanCosts,
  openingOf,
  type Solution,
} from "./bounds.ts";
export { hiderProblem, MOST_HIDER_NUMBERS, solveCached, solveHider } from "./solve.ts";
