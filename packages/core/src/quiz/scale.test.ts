import { describe, expect, test } from "vitest";
import { questionsFor, stepByFigures } from "../index.ts";

const numbersOf = ({ prompt }) => prompt.replaceAll(",", "").match(/\d+/g).map(Number);
const bitLength = (value) => value.toString(2).length;

describe.each(Array.from({ length: 20 }, (_, seed) => seed))("with seed %i", (seed) => {
  const [doubling, axis, stepping] = questionsFor("scale", seed);

  test("the guesses before and after the doublings are the sizes' bit lengths", () => {
    const [before, size, factor] = numbersOf(doubling);
    expect([before, doubling.answer]).toEqual([size, size * factor].map(bitLength));
  });

  test("halfway along a log axis is the geometric mean", () => {
    const [left, right] = numbersOf(axis);
    expect(axis.answer).toBe(Math.sqrt(left * right));
  });

  test("the steps accepted are all those that no other step beats", () => {
    const size = numbersOf(stepping).at(-1);
    const means = Array.from({ length: size }, (_, index) => stepByFigures(index + 1, size).mean);
    const lowest = Math.min(...means);
    const best = means.flatMap((mean, index) => (mean === lowest ? [index + 1] : []));
    expect([stepping.answer, ...stepping.alsoRight]).toEqual(best);
  });
});
