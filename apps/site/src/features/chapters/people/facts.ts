import { createRng, exact, heldOutMeans, optimalFor } from "@halve/core";
import { totalOf } from "@halve/core/analysis";
import { surveyRange, surveyWeights } from "../../picks/survey.ts";
import { costsFor, SPLIT_SEED } from "./scores.ts";

export const CLASS_SIZE = 28;

export const people = totalOf(surveyWeights);
export const surveyCosts = costsFor(surveyWeights);
export const onEvenSecrets = exact(optimalFor(surveyWeights), surveyRange);
export const halves = heldOutMeans(surveyWeights, createRng(SPLIT_SEED));

export const oneClass = heldOutMeans(surveyWeights, createRng(SPLIT_SEED), { fitTo: CLASS_SIZE });

export const bySize = [1 / 4, 1 / 2, 1, 2, 4, 8, 16].map((classes) => {
  const fitTo = classes * CLASS_SIZE;
  return { fitTo, ...heldOutMeans(surveyWeights, createRng(SPLIT_SEED), { fitTo }) };
});

export function picksOf(number: number): number {
  return surveyWeights[number - surveyRange.min] ?? 0;
}
