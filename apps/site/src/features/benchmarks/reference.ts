import saved from "@halve/bench/reference.json" with { type: "json" };
import { type GamesCase, type Run, runSchema } from "@halve/bench/results";
import { defaultRange } from "@halve/core";

/** The saved run that the docs cite. It is read at build time, and a damaged one fails the build. */
export const reference: Run = runSchema.parse(saved);

export const defaultRangeCases: readonly GamesCase[] = reference.games.filter(
  ({ range }) => range.max === defaultRange.max,
);
