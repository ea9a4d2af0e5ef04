import {
  adversaryVerdict,
  contains,
  judge,
  readWholeNumber,
  takeStep,
  type Verdict,
} from "@halve/core";
import { type Fault, OPENING_GUESSES } from "@halve/core/check";
import { type Exit, faults } from "./faults.ts";
import { LONGEST_GAME, type Match, secondsAllowed } from "./match.ts";
import { isPlain } from "./tokens.ts";

/** The protocol's words describe the secret, so a guess that is too low is told "higher". */
export const answerWords: Readonly<Record<Verdict, string>> = {
  low: "higher",
  high: "lower",
  correct: "correct",
};

export const MOST_UNASKED_LINES = 1000;

export type ProgramEvent =
  | { readonly kind: "line"; readonly text: string }
  | { readonly kind: "timeout" }
  | ({ readonly kind: "exit" } & Exit);

export type Ruling =
  | {
      readonly kind: "answer";
      readonly match: Match;
      readonly guess: number;
      readonly word: string;
    }
  | { readonly kind: "wait"; readonly match: Match }
  | { readonly kind: "fault"; readonly fault: Fault }
  | { readonly kind: "solved" | "cut-off" };

function foul(fault: Fault): Ruling {
  return { kind: "fault", fault };
}

function ruleOnGuess(match: Match, guess: number, text: string): Ruling {
  const { rules, secret, longest, left, guesses, wasted, opening } = match;
  const isGoingInCircles = guesses >= LONGEST_GAME && wasted > guesses / 2;
  if (guesses === rules.limit || isGoingInCircles) return foul(faults.tooManyGuesses(guess, match));
  if (guesses === longest) return { kind: "cut-off" };
  const verdict = secret === "adversary" ? adversaryVerdict(guess, left) : judge(guess, secret);
  const step = takeStep(left, guess, verdict);
  const next: Match = {
    ...match,
    left: step.after,
    opening: guesses < OPENING_GUESSES ? [...opening, step] : opening,
    last: step,
    guesses: guesses + 1,
    wasted: contains(left, guess) ? wasted : wasted + 1,
    oddGuess: match.oddGuess ?? (isPlain(text) ? null : text.trim()),
    blankLines: 0,
    isFound: verdict === "correct",
  };
  return { kind: "answer", match: next, guess, word: answerWords[verdict] };
}

/** The fault of a program that went on printing lines, with no answer to wait for. */
export function floodAfter(match: Match): Fault {
  return faults.manyLines(MOST_UNASKED_LINES, match);
}

function ruleOnBlankLine(match: Match): Ruling {
  if (match.blankLines === MOST_UNASKED_LINES) return foul(floodAfter(match));
  return { kind: "wait", match: { ...match, blankLines: match.blankLines + 1 } };
}

function ruleOnLine(match: Match, text: string): Ruling {
  const { range } = match.rules;
  const reading = readWholeNumber(text);
  const refusal = reading.ok ? null : reading.refusal;
  if (refusal === "empty") return ruleOnBlankLine(match);
  if (refusal === "too-long") return foul(faults.longLine());
  if (match.isFound) return foul(faults.extraOutput(text));
  if (reading.ok && contains(range, reading.value)) return ruleOnGuess(match, reading.value, text);
  if (reading.ok) return foul(faults.outOfRange(text, reading.value, match));
  if (refusal === "too-large") return foul(faults.outOfRange(text, Number(text), match));
  return foul(faults.noNumber(text, match));
}

function ruleOnExit(match: Match, exit: Exit): Ruling {
  if (exit.code === 0) return match.isFound ? { kind: "solved" } : foul(faults.earlyExit(match));
  return foul(match.isFound ? faults.badExit(exit) : faults.crash(exit));
}

/** The whole protocol, as a pure function: what follows from the program's latest move. */
export function referee(match: Match, event: ProgramEvent): Ruling {
  if (event.kind === "line") return ruleOnLine(match, event.text);
  if (event.kind === "exit") return ruleOnExit(match, event);
  const seconds = secondsAllowed(match);
  return foul(match.isFound ? faults.noExit(seconds) : faults.silence(seconds, match));
}
