import { numbersIn, pointsGame } from "@halve/core";
import type { ConsoleProgram, Session } from "@halve/judge/python";
import { toldAt } from "../compare.ts";
import { type Script, scriptOf, typing } from "../script.ts";
import { outcome, revealed } from "./facts.ts";

export const TOP = 100;

const TURNS = 50_000;
const MOST_STATES = 5;
const ROUNDS = 4;

/** A line to type, or a guess that ends a round. */
export type Move = string | { readonly guess: number };

export interface Played {
  readonly session: Session;
  /** What core's game prints, on the same lines and secrets. */
  readonly script: Script;
}

export function roundsOf(guesses: readonly number[], top: number = TOP): Move[] {
  return guesses.flatMap((guess, at) => [
    String(top),
    { guess },
    at === guesses.length - 1 ? "n" : "y",
  ]);
}

function linesOf(moves: readonly Move[]): string[] {
  return moves.map((move) => (typeof move === "string" ? move : String(move.guess)));
}

/** Each round's secret, if the program gave it away or it was hit. */
function secretsTold(session: Session, moves: readonly Move[]): (number | null)[] {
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

/** Sits a program down in one state of `random`, whose secrets it has learnt by playing. */
export class Table {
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

  play(moves: readonly Move[]): Played {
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

  private type(seed: number, moves: readonly Move[]): Session {
    return this.program.play({ seed, turns: TURNS }, typing(linesOf(moves)));
  }
}
