import { createRng } from "../rng/rng.ts";
import { guessingQuizzes } from "./guessing.ts";
import { programmingQuizzes } from "./programming.ts";
import type { Question, Quiz } from "./question.ts";
import { variantQuizzes } from "./variants.ts";

/** Each chapter's questions, under the chapter's name. */
const quizzes: Readonly<Record<string, Quiz>> = {
  ...guessingQuizzes,
  ...programmingQuizzes,
  ...variantQuizzes,
};

export function quizNames(): string[] {
  return Object.keys(quizzes);
}

export function questionsFor(quiz: string, seed: number): (Question & { readonly id: number })[] {
  const makers = Object.hasOwn(quizzes, quiz) ? quizzes[quiz] : undefined;
  if (makers === undefined) throw new RangeError(`There is no quiz called "${quiz}".`);
  return makers.map((make, id) => ({ ...make(createRng(seed, "quiz", quiz, id)), id }));
}
