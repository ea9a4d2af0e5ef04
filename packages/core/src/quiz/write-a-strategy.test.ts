import { expect, test } from "vitest";
import { checkStrategy } from "../index.ts";
import { binary } from "../strategies/binary.ts";
import { questionsFor } from "./quizzes.ts";

const quizzes = Array.from({ length: 20 }, (_, seed) => questionsFor("write-a-strategy", seed));
const asked = (index: number) => quizzes.flatMap((quiz) => quiz.slice(index, index + 1));
const numbersOf = (text: string, pattern: RegExp) => pattern.exec(text)?.slice(1).map(Number) ?? [];

test("low is the smallest number above every guess that was too low", () => {
  for (const { prompt, answer } of asked(0)) {
    const tooLow = numbersOf(prompt, /(\d+) is too low.* (\d+) is too low/);
    expect(answer).toBe(Math.max(...tooLow) + 1);
  }
});

test("the forgetful strategy guesses what its code says", () => {
  for (const { prompt, answer } of asked(1)) {
    const [low = 0, high = 0] = numbersOf(prompt, /(\d+) to (\d+)/);
    expect(answer).toBe(Math.floor((high - low) / 2));
  }
});

test("the checker passes the lowest safe opening, and not the one below", () => {
  for (const { prompt, answer } of asked(2)) {
    const [max = 0, par] = numbersOf(prompt, /1 to (\d+) is (\d+)/);
    const opening = (first: number) =>
      checkStrategy((low, high) => (high - low + 1 === max ? first : binary(low, high)), {
        min: 1,
        max,
      });
    expect(opening(answer)).toMatchObject({ verdict: "within-par", par });
    expect(opening(answer - 1).verdict).toBe("over-par");
  }
});

test("no slip is a right answer", () => {
  for (const { answer, slips } of quizzes.flat()) expect(slips?.[answer]).toBeUndefined();
});
