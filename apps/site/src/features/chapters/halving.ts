import type { Range } from "@halve/core";

/** How many numbers the unluckier answer to a guess leaves. */
export function mostLeft(guess: number, { min, max }: Range): number {
  return Math.max(guess - min, max - guess);
}

/** How many numbers are left before each guess, for a halver who is never lucky. */
export function unluckySizes(size: number): number[] {
  return size < 1 ? [] : [size, ...unluckySizes(Math.floor(size / 2))];
}
