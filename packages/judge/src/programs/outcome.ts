import type { GuesserFailure } from "@halve/core";
import { type Fault, guesserFailure } from "@halve/core/check";
import type { Match } from "./match.ts";

export interface ProgramFailure extends GuesserFailure {
  /** The last lines that the program wrote there. */
  readonly stderr: string;
}

export interface Played extends Pick<Match, "guesses" | "opening" | "oddGuess"> {
  readonly kind: "solved" | "cut-off";
}

/** How one game of a program ended. */
export type Outcome =
  | Played
  | { readonly kind: "failed"; readonly failure: ProgramFailure; readonly isFound: boolean }
  | { readonly kind: "stopped" };

export function playedMatch({ guesses, opening, oddGuess }: Match, kind: Played["kind"]): Played {
  return { kind, guesses, opening, oddGuess };
}

export function failedMatch(
  match: Match,
  fault: Fault,
  guesses: readonly number[],
  stderr: string,
): Outcome {
  // Any number that is left fits all the adversary's answers.
  const secret = match.secret === "adversary" ? match.left.min : match.secret;
  const failure = { ...guesserFailure(fault, secret, guesses), stderr };
  return { kind: "failed", failure, isFound: match.isFound };
}
