// For the build only. An island that imported this file would pull in the solver.
import { defaultRange } from "@halve/core";
import { meanCosts, openingOf, type Solution, solveCached } from "@halve/course/hider";
import { extentOf } from "../../../ui/figures/axis.ts";
import { type Mix, packTree } from "./mix.ts";

const CACHE_FOLDER = "node_modules/.cache/halve";

export interface ChapterSolution extends Solution {
  readonly mix: Mix;
  readonly openings: { readonly min: number; readonly max: number };
  readonly longestGame: number;
}

export async function solveForChapter(size: number = defaultRange.max): Promise<ChapterSolution> {
  const solution = await solveCached(size, CACHE_FOLDER);
  const trees = solution.guesser.map(({ depths }) => depths);
  return {
    ...solution,
    mix: {
      chances: solution.guesser.map(({ chance }) => chance),
      trees: trees.map(packTree),
      exactMeans: meanCosts(solution.guesser),
    },
    openings: extentOf(trees.map(openingOf)),
    longestGame: Math.max(...trees.flat()),
  };
}
