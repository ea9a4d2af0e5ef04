import { classics, exact, type Histogram } from "@halve/core";
import { games } from "./counts.ts";

/** A strategy's exact figures in one game. */
export interface TallyRival {
  readonly id: string;
  readonly name: string;
  readonly max: number;
  readonly mean: number;
  readonly distribution: Histogram;
}

/** Worked out when the site is built, so that the page need not load the analysis. */
export const allRivals: readonly TallyRival[] = games.flatMap(([max]) =>
  classics.map(({ id, name, strategy }) => {
    const { mean, distribution } = exact(strategy, { min: 1, max });
    return { id, name, max, mean, distribution: distribution ?? {} };
  }),
);
