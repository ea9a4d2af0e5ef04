import { sizeOf } from "@halve/core";
import { totalOf } from "@halve/core/analysis";
import { listOf, numberWithin, optional, type Schema } from "../../../platform/links/parameters.ts";
import { surveyRange } from "../../picks/survey.ts";

const SIZE = sizeOf(surveyRange);

interface Settings {
  /** How often each number was picked, lowest first. It is empty if the link has no picks. */
  readonly counts: readonly number[];
  /** The one to follow down the tree. Null stands for the favourite. */
  readonly secret: number | null;
}

export const sharedPicksSchema: Schema<Settings> = {
  parameters: {
    counts: listOf(numberWithin("Counts", 0, { min: 0, max: 1e9 })),
    secret: optional(numberWithin("Secret", surveyRange.min, surveyRange)),
  },
  problem: ({ counts }) =>
    counts.length === 0 || (counts.length === SIZE && totalOf(counts) > 0)
      ? null
      : `Give ${SIZE} counts, one for each number, and not all 0.`,
};
