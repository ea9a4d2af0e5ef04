import type { Range, Weights } from "@halve/core";
import csv from "./picked-numbers.csv?raw";

export const surveyRange: Range = { min: 1, max: 100 };

/** How many people picked each number. After its header, the file has one row for each, in order. */
export const surveyWeights: Weights = csv
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => Number(row.split(",")[1]));

/** Show this wherever the counts appear. */
export const surveyCredit =
  "Counts from a March 2015 survey by the Open-Source Psychometrics Project (openpsychometrics.org).";
