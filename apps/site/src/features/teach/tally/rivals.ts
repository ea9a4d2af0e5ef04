import { classics, exact, type Histogram } from "@halve/core";
import { games } from "./settings.ts";

/** A strategy's exact figures in one game. */
export interface Rival {
  readonly id: string;
  readonly name: string;
  readonly max: number;
  readonly mean: number;
  readonly distribution: Histogram;
}

/** Worked out when the site is built, so that the page need not load the analysis. */
export const allRivals: readonly Rival[] = games.flatMap(([max]) =>
  classics.map(({ id, name, strategy }) => {
    const { mean, distribution } = exact(strategy, { min: 1, max });
    return { id, name, max, mean, distribution: distribution ?? {} };
  }),
);
