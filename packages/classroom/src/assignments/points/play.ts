// How to read the lines that a program for Points prints, and how to play it.
import { numbersIn, pointsGame } from "@halve/core";
import type { ConsoleProgram, Session } from "@halve/judge/python";
import {
  asksAgain,
  type ExpectedRun,
  type Fact,
  factOf,
  numberAfter,
  scriptOf,
  toldAt,
  typing,
} from "../compare.ts";

export const refusal = factOf(
  /please|invalid|(?:wrong|bad) input|whole number|must|out of range|try again|not a (?:valid|number)/,
);

export const outcome: Fact = (text) => {
  const line = text.toLowerCase();
  if (/you lost/.test(line)) return "lost";
  // A refusal may use these too.
  if (/sorry|wrong|missed|too far/.test(line))
    return refusal(line) && !revealed(line) ? null : "lost";
  if (/close|almost|nearly/.test(line)) return "close";
  return /exact|(?<!in)correct|(?<!if you )(?:got|guessed) it|you win|bingo|spot on/.test(line)
    ? "exact"
    : null;
};

export const revealed = factOf(/(?:number|secret|answer|\bit)\s*(?:was|is)\W*(\d+)/);
export const earned: Fact = (line) =>
  factOf(/earn\D*(\d+)/)(line) ??
  factOf(/\+(\d+)\s*(?:points|pts)/)(line) ??
  (outcome(line) && (factOf(/(\d+)\s*(?:points|pts)/)(line) ?? factOf(/\+(\d+)/)(line)));
export const total: Fact = (line) =>
  (outcome(line) ? numberAfter(/total/) : numberAfter(/total|score\b/))(line);
export const closingTotal = numberAfter(/bye|you won \d|final/);
export const tooSmall = factOf(/at\s*least|too\s*small/);

export const facts = [outcome, revealed, earned, total, closingTotal, tooSmall, refusal, asksAgain];

/** Hides what the other checks are about. */
export function mask(line: string): string {
  return line.replace(/-?\d+|None/g, "#");
}

export const TOP = 100;

const TURNS = 50_000;
const MOST_STATES = 5;
const ROUNDS = 4;

/** A line to type, or a guess that ends a round. */
export type PointsMove = string | { readonly guess: number };

export interface PointsRun {
  readonly session: Session;
  /** What core's game prints, on the same lines and secrets. */
  readonly script: ExpectedRun;
}

export function roundsOf(guesses: readonly number[], top: number = TOP): PointsMove[] {
  return guesses.flatMap((guess, at) => [
    String(top),
    { guess },
    at === guesses.length - 1 ? "n" : "y",
  ]);
}

function linesOf(moves: readonly PointsMove[]): string[] {
  return moves.map((move) => (typeof move === "string" ? move : String(move.guess)));
}

/** Each round's secret, if the program gave it away or it was hit. */
function secretsTold(session: Session, moves: readonly PointsMove[]): (number | null)[] {
  return moves.flatMap((move, at) => {
    if (typeof move === "string") return [];
    const told = toldAt(session, at + 1, revealed);
    // A miss that names the guess itself has not given the secret away.
    if (told && Number(told.value) !== move.guess) return Number(told.value);
    return toldAt(session, at + 1, outcome)?.value === "exact" ? move.guess : null;
  });
}

const isPlayable = (secret: number | null): boolean =>
  secret === null || (secret >= 1 && secret <= TOP);

/** Plays a program with `random` always seeded alike, once it has learnt the secrets that this gives. */
export class PointsPlayer {
  readonly secrets: readonly number[];
  readonly isUnfixed: boolean;
  private readonly seed: number;
  private readonly program: ConsoleProgram;

  constructor(program: ConsoleProgram) {
    this.program = program;
    this.seed =
      [...Array(MOST_STATES).keys()].find((seed) => this.probe(seed, 1).every(isPlayable)) ?? 0;
    let secrets = this.probe(this.seed, 1);
    this.isUnfixed = [1, 2, 3].some(() => String(this.probe(this.seed, 1)) !== String(secrets));
    // A program that never tells its secret still says when it is hit.
    for (const guess of numbersIn({ min: 2, max: TOP })) {
      if (!secrets.includes(null)) break;
      secrets = this.probe(this.seed, guess).map((hit, round) => secrets[round] ?? hit);
    }
    this.secrets = secrets.map((secret) => (secret !== null && isPlayable(secret) ? secret : 1));
  }

  play(moves: readonly PointsMove[]): PointsRun {
    const session = this.type(this.seed, moves);
    const secrets = secretsTold(session, moves).map((told, round) =>
      told !== null && isPlayable(told) ? told : (this.secrets[round] ?? 1),
    );
    return { session, script: scriptOf(pointsGame, { seed: 0, secrets }, linesOf(moves)) };
  }

  private probe(seed: number, guess: number): (number | null)[] {
    const moves = roundsOf(Array(ROUNDS).fill(guess));
    return secretsTold(this.type(seed, moves), moves);
  }

  private type(seed: number, moves: readonly PointsMove[]): Session {
    return this.program.play({ seed, turns: TURNS }, typing(linesOf(moves)));
  }
}
