import { type BugKind, contains, countOf, formatCount, limits, type Step } from "@halve/core";
import {
  causeInLimit,
  causeOfFraction,
  causeOfOverflow,
  causeOfStray,
  type Fault,
  notFoundAfter,
  quoted,
} from "@halve/core/check";
import { advisedIn } from "../advice.ts";
import type { Match } from "./match.ts";

/** How a program ended: with an exit code, or by a signal. */
export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
}

/** A breach of the protocol. Its cause is the rule that was broken, or a slip that was seen. */
function fault(kind: string, happened: string, cause: string | null): Fault {
  return { kind, happened, cause };
}

function advised({ rules }: Match, kind: BugKind, cause: string | null): string | null {
  return cause && advisedIn(rules.language ?? "other", { kind, cause }).cause;
}

function ended({ code, signal }: Exit): string {
  return signal === null ? `exited with code ${code}` : `was ended by ${signal}`;
}

/** Seen when it moves against two answers or more, and with none. */
function causeOfWrongWay(opening: readonly Step[], next?: number): string | null {
  const moves = opening.map(({ guess, verdict }, index) => {
    const rise = (opening[index + 1]?.guess ?? next ?? guess) - guess;
    return verdict === "low" ? rise : -rise;
  });
  const isWrongWay = moves.every((move) => move <= 0) && moves.filter(Boolean).length >= 2;
  return isWrongWay
    ? 'It moves away from the secret. "lower" means that the secret is lower than the guess.'
    : null;
}

function causeOfOutOfRange(guess: number, match: Match): string | null {
  const { opening, left, guesses } = match;
  const stray = { guess, before: left };
  const slip =
    advised(match, "overflow", causeOfOverflow(stray, opening)) ??
    causeOfStray(stray, opening) ??
    causeOfWrongWay(opening, guess);
  if (slip !== null || guesses > 0) return slip;
  return "Read the range from HALVE_MIN and HALVE_MAX, or set it with --min and --max.";
}

function causeOfSlowness(
  { rules, opening, last, guesses, wasted }: Match,
  next: number,
): string | null {
  if (wasted === 0) {
    return causeInLimit(rules.range, guesses) ?? "Aim nearer the middle of what is left.";
  }
  const isStuck = last !== null && last.guess === next && !contains(last.before, next);
  const stuck = `It keeps guessing ${next}. A wrong guess rules out that number too, so move past it.`;
  return causeOfWrongWay(opening) ?? (isStuck ? stuck : null);
}

function causeOfNoNumber(text: string, match: Match): string | null {
  const guess = Number(text);
  return Number.isFinite(guess) && !Number.isInteger(guess)
    ? advised(match, "fractional-midpoint", causeOfFraction({ guess, before: match.left }))
    : "Print each guess alone on a line, and send any other text to stderr.";
}

function flood(what: string, cause: string | null): Fault {
  return fault("flood", `It flooded its output with ${what}.`, cause);
}

const FLUSHING =
  "A guess arrives only when it ends in a line break or a space and is flushed, " +
  "as with print(guess, flush=True) or fflush(stdout).";

export const faults = {
  outOfRange: (text: string, guess: number, match: Match): Fault => {
    const { min, max } = match.rules.range;
    const happened = `It guessed ${text.trim()}, which is outside the range ${min} to ${max}.`;
    return fault("out-of-range", happened, causeOfOutOfRange(guess, match));
  },
  noNumber: (text: string, match: Match): Fault =>
    fault(
      "no-number",
      `It printed ${quoted(text)}, which is not a whole number.`,
      causeOfNoNumber(text, match),
    ),
  // From outside, a guess that was not flushed looks just like an endless loop.
  silence: (seconds: number, { guesses }: Match): Fault => {
    const happened = `No guess arrived for ${seconds} seconds. ${FLUSHING}`;
    const first = guesses === 0 ? " Nothing is sent before the first guess." : "";
    return fault("silence", happened + first, null);
  },
  earlyExit: ({ guesses }: Match): Fault =>
    fault(
      "early-exit",
      "It exited before it had found the secret.",
      guesses === 0 ? null : 'Keep guessing until the answer is "correct".',
    ),
  crash: (exit: Exit): Fault =>
    fault("crash", `It crashed before it had found the secret: it ${ended(exit)}.`, null),
  badExit: (exit: Exit): Fault =>
    fault(
      "bad-exit",
      `It found the secret, but then ${ended(exit)}.`,
      'After "correct", exit with code 0.',
    ),
  extraOutput: (text: string): Fault =>
    fault(
      "extra-output",
      `It found the secret, but then printed ${quoted(text)}.`,
      'After "correct", print nothing more.',
    ),
  noExit: (seconds: number): Fault =>
    fault(
      "no-exit",
      `It found the secret, but was still running ${seconds} seconds later.`,
      'After "correct", exit.',
    ),
  tooManyGuesses: (next: number, match: Match): Fault => {
    const { guesses, wasted } = match;
    const waste =
      wasted === 0 ? "" : ` Earlier answers had ruled out ${formatCount(wasted)} of them.`;
    return fault("too-many-guesses", notFoundAfter(guesses) + waste, causeOfSlowness(match, next));
  },
  longLine: (): Fault => flood(`a line of over ${countOf(limits.lineLength, "character")}`, null),
  manyLines: (lines: number, { isFound }: Match): Fault =>
    flood(
      `over ${formatCount(lines)} lines that nobody asked for`,
      isFound ? 'After "correct", exit.' : "Print one guess, then wait for the answer.",
    ),
} as const;
