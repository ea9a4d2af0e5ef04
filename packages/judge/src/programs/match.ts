import type { Range, Step } from "@halve/core";
import type { Secret } from "@halve/core/check";
import type { ProgramLanguage } from "../advice.ts";

/** The seconds that a program has for each move. The first includes starting up. */
export interface Patience {
  readonly firstGuess: number;
  readonly laterGuess: number;
  readonly exit: number;
}

export const defaultPatience: Patience = { firstGuess: 10, laterGuess: 5, exit: 5 };

/** A game can be legal and still too long to wait for. It is then counted as far as it went. */
export const LONGEST_GAME = 100_000;

export interface Rules {
  /** The language to give advice in. By default, the advice suits any. */
  readonly language?: ProgramLanguage;
  readonly range: Range;
  readonly limit: number;
  readonly patience: Patience;
  /** For a quick check: how many secrets to try. */
  readonly sample?: number | undefined;
}

/** A game in progress. */
export interface Match {
  readonly rules: Rules;
  readonly secret: Secret;
  /** The guesses after which it is cut off. */
  readonly longest: number;
  readonly left: Range;
  readonly guesses: number;
  /** How many of the guesses were already ruled out. */
  readonly wasted: number;
  /** Its first steps, and its latest. */
  readonly opening: readonly Step[];
  readonly last: Step | null;
  /** The first guess that was not written in plain digits. */
  readonly oddGuess: string | null;
  readonly blankLines: number;
  readonly isFound: boolean;
}

export function startMatch(rules: Rules, secret: Secret, longest: number = LONGEST_GAME): Match {
  const nothingYet = { guesses: 0, wasted: 0, opening: [], last: null, blankLines: 0 };
  return {
    rules,
    secret,
    longest,
    left: rules.range,
    ...nothingYet,
    oddGuess: null,
    isFound: false,
  };
}

export function secondsAllowed({ rules: { patience }, guesses, isFound }: Match): number {
  if (isFound) return patience.exit;
  return guesses === 0 ? patience.firstGuess : patience.laterGuess;
}
