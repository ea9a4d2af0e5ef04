import { expectedPoints, numbersIn, type Range, scoringSecrets, sizeOf } from "@halve/core";

/** The guesses that share the highest expected points. */
export function bestGuesses(range: Range): number[] {
  const guesses = numbersIn(range);
  const most = Math.max(...guesses.map((guess) => expectedPoints(guess, range)));
  return guesses.filter((guess) => expectedPoints(guess, range) === most);
}

/** The guesses that score on every secret. */
export function sureGuesses(range: Range): number[] {
  return numbersIn(range).filter((guess) => sizeOf(scoringSecrets(guess, range)) === sizeOf(range));
}

/** The widest range from 1 in which some guess never loses. */
export function widestSureRange(): Range {
  let max = 1;
  while (sureGuesses({ min: 1, max: max + 1 }).length > 0) max++;
  return { min: 1, max };
}
