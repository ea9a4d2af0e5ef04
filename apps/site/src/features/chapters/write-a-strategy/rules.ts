import { binary } from "@halve/core";

export const halfTheDistance = (low: number, high: number): number => Math.floor((high - low) / 2);

/** Three tries at the middle, of which the last is right. */
export const rules = [
  { name: "Not rounded", guess: (low: number, high: number) => (low + high) / 2 },
  { name: "Without low", guess: halfTheDistance },
  { name: "With both", guess: binary },
] as const;

/** Why a guess is not allowed, or null if it is. */
export function faultOf(guess: number, low: number, high: number): string | null {
  if (!Number.isInteger(guess)) return "not whole";
  return guess < low || guess > high ? "not left" : null;
}
