import { expect, test } from "vitest";
import { exact, optimalFor } from "../index.ts";
import { binary } from "../strategies/binary.ts";
import { questionsFor } from "./quizzes.ts";

const countsIn = ([ones = 0, , twos = 0, , threes = 0]: number[]) => [ones, twos, threes];

function totalFor(strategy: Parameters<typeof exact>[0], counts: number[]) {
  const { costs } = exact(strategy, { min: 1, max: 3 });
  return costs.reduce((sum, cost, place) => sum + cost * (counts[place] ?? 0), 0);
}

/** From the numbers in a prompt, its answer. */
const oracles = [
  (numbers: number[]) => totalFor(binary, countsIn(numbers)),
  (numbers: number[]) => totalFor(optimalFor(countsIn(numbers)), countsIn(numbers)),
  ([, size = 0]: number[]) => size.toString(2).length,
];

test("every answer agrees with the trees themselves, and no slip is the answer", () => {
  for (let seed = 0; seed < 60; seed++) {
    for (const [index, { prompt, answer, slips = {} }] of questionsFor("people", seed).entries()) {
      expect(answer, prompt).toBe(oracles[index]?.(prompt.match(/\d+/g)?.map(Number) ?? []));
      expect(slips).not.toHaveProperty(String(answer));
    }
  }
});
