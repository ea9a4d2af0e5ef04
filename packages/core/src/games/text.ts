import { type Range, sizeOf } from "../search/range.ts";
import type { Step } from "../search/step.ts";

export const guessPrompt = "Take a guess: ";
export const againPrompt = "Do you want to play again? ";
export const requestYesOrNo = "Please answer yes or no.";

export function requestNumberIn({ min, max }: Range): string {
  return `Please enter a whole number between ${min} and ${max}.`;
}

export function thinkingOfNumber({ min, max }: Range): string {
  return `I am thinking of a number between ${min} and ${max}.`;
}

/** Writes a number of the range: as itself, or as the letter that it stands for. */
export type Label = (value: number) => string;

export function describeLeft(left: Range, label: Label = String): string {
  if (sizeOf(left) === 1) return `Only ${label(left.min)} is left.`;
  return `${label(left.min)} to ${label(left.max)} are left.`;
}

/** "50 is too low. 51 to 100 are left." */
export function describeStep({ guess, verdict, after }: Step, label: Label = String): string {
  if (verdict === "correct") return `${label(guess)} is correct!`;
  return `${label(guess)} is too ${verdict}. ${describeLeft(after, label)}`;
}

/** One or two decimals: 3.5, 4.0, 4.33. A half rounds up. */
export function formatAverage(total: number, count: number): string {
  const hundredths = Math.round((100 * total) / count);
  return (hundredths / 100).toFixed(hundredths % 10 === 0 ? 1 : 2);
}
