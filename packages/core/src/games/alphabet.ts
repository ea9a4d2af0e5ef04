import type { Range } from "../search/range.ts";

/** Letters are searched as their places in the alphabet: a is 1 and z is 26. */
export const alphabet: Range = { min: 1, max: 26 };

const CODE_BEFORE_A = "a".charCodeAt(0) - 1;

export function placeOf(letter: string): number {
  return letter.toLowerCase().charCodeAt(0) - CODE_BEFORE_A;
}

/** The letters of a word that are from a to z once their accents are dropped. */
export function lettersIn(word: string): string[] {
  return word.normalize("NFD").toLowerCase().match(/[a-z]/g) ?? [];
}

export function letterAt(place: number): string {
  return String.fromCharCode(CODE_BEFORE_A + place);
}
