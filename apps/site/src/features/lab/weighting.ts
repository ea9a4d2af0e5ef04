import type { Range, Weights } from "@halve/core";
import { surveyRange, surveyWeights } from "../picks/survey.ts";

/** Where a run's weights come from. */
export type Weighting = "even" | "survey" | "own";

export const weightingNames: Readonly<Record<Weighting, string>> = {
  even: "Even",
  survey: "The survey's picks",
  own: "Your own picks",
};

export const WEIGHTS_FILE = "weights.csv";

export function isSameRange(one: Range, other: Range): boolean {
  return one.min === other.min && one.max === other.max;
}

export function surveyProblem(range: Range): string | null {
  if (isSameRange(range, surveyRange)) return null;
  return `The survey's picks need the range ${surveyRange.min} to ${surveyRange.max}.`;
}

/** The weights that a link can name. */
export function linkedWeights(weighting: Weighting): Weights | undefined {
  return weighting === "survey" ? surveyWeights : undefined;
}
