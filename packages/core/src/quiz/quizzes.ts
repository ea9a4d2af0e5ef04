import { createRng } from "../rng/rng.ts";
import {
  noHintsQuestions,
  playQuestions,
  raceQuestions,
  scaleQuestions,
  whySevenQuestions,
} from "./guessing.ts";
import {
  classicBugsQuestions,
  firstTrueQuestions,
  sortedArraysQuestions,
  writeAStrategyQuestions,
} from "./programming.ts";
import type { Question, Quiz } from "./question.ts";
import { hostileQuestions, noLimitQuestions, peopleQuestions } from "./variants.ts";

/** Each chapter's questions, under the chapter's name. */
const quizzes: Readonly<Record<string, Quiz>> = {
  play: playQuestions,
  "no-hints": noHintsQuestions,
  race: raceQuestions,
  "why-seven": whySevenQuestions,
  scale: scaleQuestions,
  "sorted-arrays": sortedArraysQuestions,
  "write-a-strategy": writeAStrategyQuestions,
  "classic-bugs": classicBugsQuestions,
  "first-true": firstTrueQuestions,
  "no-limit": noLimitQuestions,
  people: peopleQuestions,
  hostile: hostileQuestions,
};

export function quizNames(): string[] {
  return Object.keys(quizzes);
}

export function questionsFor(quiz: string, seed: number): (Question & { readonly id: number })[] {
  const makers = Object.hasOwn(quizzes, quiz) ? quizzes[quiz] : undefined;
  if (makers === undefined) throw new RangeError(`There is no quiz called "${quiz}".`);
  return makers.map(({ id, make }) => ({ ...make(createRng(seed, "quiz", quiz, id)), id }));
}
