// A module of its own, so that the questions load only when another seed is wanted.
export { cardSetsFor, questionsFor, worksheetsFor } from "@halve/core";
