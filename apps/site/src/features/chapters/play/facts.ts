import { alphabet, binary, exact, levelFor, numbersIn, par, type Range, sizeOf } from "@halve/core";
import { mostLeft } from "../halving.ts";

export const smallRange: Range = { min: 1, max: 15 };

/** The most guesses that a game can take, if it is played perfectly after this opening. */
export function worstAfter(opening: number, range: Range): number {
  return 1 + par(mostLeft(opening, range));
}

/** The openings after which par is still certain. */
export function safeOpenings(range: Range): number[] {
  return numbersIn(range).filter((opening) => worstAfter(opening, range) === par(sizeOf(range)));
}

/** The places of the letters that halving finds on its first guess, its second, and so on. */
export function lettersByGuess(): number[][] {
  const { costs, worst } = exact(binary, alphabet);
  return numbersIn({ min: 1, max: worst }).map((guesses) =>
    numbersIn(alphabet).filter((_, index) => costs[index] === guesses),
  );
}

/** For each guess that still ranks Expert, how many letters halving finds on it. */
export function expertCounts(): number[] {
  return lettersByGuess()
    .filter((_, index) => levelFor(index + 1) === "Expert")
    .map(({ length }) => length);
}
