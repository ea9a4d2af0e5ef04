import { questionsFor } from "../quizzes.ts";

/** The numbers in a text, in order. */
export function numbersOf(text) {
  return (text.match(/\d+(,\d{3})*(\.\d+)?/g) ?? []).map((each) =>
    Number(each.replaceAll(",", "")),
  );
}

/** One question of a quiz as many seeds ask it, each with the `numbers` in its prompt. */
export function asked(quiz, index, seeds = 100) {
  return Array.from({ length: seeds }, (_, seed) => {
    const question = questionsFor(quiz, seed)[index];
    return { ...question, numbers: numbersOf(question.prompt) };
  });
}
