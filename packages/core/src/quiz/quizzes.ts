import { createRng } from "../rng/rng.ts";
import { classicBugsQuestions } from "./classic-bugs.ts";
import { firstTrueQuestions } from "./first-true.ts";
import { hostileQuestions } from "./hostile.ts";
import { noHintsQuestions } from "./no-hints.ts";
import { noLimitQuestions } from "./no-limit.ts";
import { peopleQuestions } from "./people.ts";
import { playQuestions } from "./play.ts";
import type { Question, Quiz } from "./question.ts";
import { raceQuestions } from "./race.ts";
import { scaleQuestions } from "./scale.ts";
import { sortedArraysQuestions } from "./sorted-arrays.ts";
import { whySevenQuestions } from "./why-seven.ts";
import { writeAStrategyQuestions } from "./write-a-strategy.ts";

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
