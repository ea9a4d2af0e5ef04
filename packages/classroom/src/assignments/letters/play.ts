// How to read the lines that a program for Letters prints, and how to play it.
import { lettersGame } from "@halve/core";
import type { ConsoleProgram, Session } from "@halve/judge/python";
import {
  asksAgain,
  type ExpectedRun,
  type Fact,
  factOf,
  numberAfter,
  scriptOf,
  toldIn,
} from "../compare.ts";
import { linesIn } from "../finding.ts";

const LEVEL = /(expert|intermediate|beginner)/;
const PRAISE = /good\s*job|well\s*done|congrat|bingo|nailed|you w[io]n|you did it/;
const FOUND = /(?<!not |n't |yet |already |if you )(?:got|guessed|found) (?:it|the|my)(?! wrong)/;
/** "Guess the correct letter" is no praise, nor is "Is it correct?". */
const CORRECT = /(?<!not |n't |quite |\ba |(?<!is |'s )the )\bcorrect\b(?!\?)/;
/** Not "All right" or "Go right". */
const RIGHT = /(?:^|(?:is|'s|'re|are|was|guessed|it) (?:the )?)right\b(?!\?)/;

export const hint: Fact = (text) => {
  const line = text.toLowerCase();
  if (/too?\s*(?:low|small|early)|guess (?:is|was) lower/.test(line)) return "low";
  if (/too?\s*(?:high|big|large|late)|guess (?:is|was) higher/.test(line)) return "high";
  if (/\bhigher\b/.test(line)) return "low";
  if (/\blower\b(?!\W*case)/.test(line)) return "high";
  return [PRAISE, FOUND, CORRECT, RIGHT].some((words) => words.test(line)) ? "correct" : null;
};

export const invalid = factOf(/invalid|not (?:a )?(?:valid|letter|single)/);
export const count = numberAfter(/^(?!.*(?:lowest|highest|average)).*(?:guesses|tries|attempts)/);
/** One with no label may have been printed by a function that should have returned it. */
export const level: Fact = (line) => (/overall|^\w+$/i.test(line) ? null : factOf(LEVEL)(line));
export const worst: Fact = (line) => {
  const [, rest] = /worst.*?(?:[:=]|\bwas\b|\bis\b)(.*)/i.exec(line) ?? [];
  return rest?.toLowerCase().replace(/[^a-z]/g, "") ?? null;
};

export const average: Fact = (line) => {
  const value = numberAfter(/average/)(line);
  return value && Number(value).toFixed(2);
};

export const summary: readonly Fact[] = [
  numberAfter(/lowest/),
  numberAfter(/highest/),
  average,
  (line) => (/overall/i.test(line) ? factOf(LEVEL)(line) : null),
];

/** Hides what the other checks are about. An average keeps only whether it has one or two decimals. */
export function mask(line: string): string {
  return line
    .replace(/too (low|high)/, "too #")
    .replace(/Expert|Intermediate|Beginner/, "#")
    .replace(/(?<=Guess: )(\S{0,4}|not available)$/, "#")
    .replace(/\d+\.\d\d?$/, "#.#")
    .replace(/-?\d+$/, "#");
}

export const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

const TURNS = 50_000;
const MOST_STATES = 30;
const ROUNDS = 4;
/** A secret needs this many letters on each side, for guesses that are equally bad. */
const ROOM = 4;

export interface Round {
  /** The guess that won it. */
  readonly secret: string;
  readonly guesses: number;
  /** The exchange that follows that guess. */
  readonly end: number;
}

export interface LettersRun {
  readonly session: Session;
  readonly rounds: readonly Round[];
}

export interface RoundsPlan {
  /** Each round's guesses. If they do not win it, the rest of the alphabet follows. */
  readonly rounds: readonly (readonly string[])[];
  /** What to say each time that another round is offered. By default yes, and at last no. */
  readonly answers?: readonly string[];
  readonly seed?: number;
}

function isWon(printed: string): boolean {
  const lines = linesIn(printed);
  const tells = (fact: Fact): boolean => toldIn(lines, fact) !== null;
  if (lines.some((line) => hint(line) === "correct") || [level, worst].every(tells)) return true;
  // A miss may come with a running count or level, or with "Try again?".
  if ([hint, invalid].some(tells)) return false;
  return [level, asksAgain].some(tells) || toldIn(lines.slice(0, -1), count) !== null;
}

/** It outweighs any friendly words beside it, if the program goes on to wait for a guess. */
function pointsTheWay(printed: string): boolean {
  const lines = linesIn(printed);
  const hasDirection = lines.map(hint).some((told) => told === "low" || told === "high");
  return hasDirection && toldIn(lines, asksAgain) === null;
}

/** Plays a program with `random` always seeded alike, once it has learnt the secrets that this gives. */
export class LettersPlayer {
  readonly secrets: readonly string[];
  readonly isUnfixed: boolean;
  private seed = 0;
  private yes = "y";
  private readonly program: ConsoleProgram;

  constructor(program: ConsoleProgram) {
    this.program = program;
    const suits = (seed: number): boolean => {
      const [first] = this.secretsOf(seed, 1);
      const place = ALPHABET.indexOf(first ?? "");
      return place >= ROOM && place < ALPHABET.length - ROOM;
    };
    const seeds = [...Array(MOST_STATES).keys()].filter(suits);
    this.seed = seeds[0] ?? 0;
    // A program that takes only one way of saying yes loses that check alone.
    const isTaken = (yes: string): boolean =>
      this.play({ rounds: [[], []], answers: [yes] }).rounds.length > 1;
    this.yes = ["y", "Y", "yes"].find(isTaken) ?? "y";
    // So does one that now and then draws what is no letter.
    this.seed = seeds.find((seed) => this.secretsOf(seed, ROUNDS).length === ROUNDS) ?? this.seed;
    this.secrets = this.secretsOf(this.seed, ROUNDS);
    this.isUnfixed = [1, 2, 3].some(
      () => String(this.secretsOf(this.seed, ROUNDS)) !== String(this.secrets),
    );
  }

  secretsOf(seed: number, rounds: number): string[] {
    return this.play({ seed, rounds: Array(rounds).fill([]) }).rounds.map(({ secret }) => secret);
  }

  play(plan: RoundsPlan): LettersRun {
    const no = { y: "n", Y: "N" }[this.yes] ?? "no";
    const answers = [...(plan.answers ?? [...plan.rounds.slice(1).map(() => this.yes), no])];
    const rounds: Round[] = [];
    let exchange = -1;
    let typed: string[] = [];
    const answer = (printed: string): string | null => {
      exchange++;
      const latest = typed.at(-1);
      if (latest !== undefined && !pointsTheWay(printed) && isWon(printed)) {
        rounds.push({ secret: latest.toLowerCase(), guesses: typed.length, end: exchange });
        typed = [];
      }
      const isOffered =
        typed.length === 0 && rounds.length > 0 && toldIn(linesIn(printed), asksAgain);
      if (isOffered) return answers.shift() ?? null;
      const planned = plan.rounds[rounds.length];
      const guess =
        planned && (planned[typed.length] ?? ALPHABET.find((letter) => !typed.includes(letter)));
      if (guess !== undefined) typed.push(guess);
      return guess ?? null;
    };
    const session = this.program.play({ seed: plan.seed ?? this.seed, turns: TURNS }, answer);
    // A program of one round ends with it, and so never asks for the line that would show a win.
    const last = session.exchanges.at(-1)?.printed ?? "";
    const isMiss = [hint, invalid].some((fact) => toldIn(linesIn(last), fact));
    const endsOnWin =
      isWon(last) || (session.ending.kind === "exited" && !isMiss && typed.length > 1);
    if (session.ending.kind !== "left" && typed.length > 0 && endsOnWin) {
      rounds.push({
        secret: String(typed.at(-1)).toLowerCase(),
        guesses: typed.length,
        end: exchange + 1,
      });
    }
    return { session, rounds: rounds.filter(({ secret }) => ALPHABET.includes(secret)) };
  }

  /** What core's game prints on the same lines, with the secrets that were seen or else those learnt. */
  scriptFor({ session, rounds }: LettersRun): ExpectedRun {
    const seen = rounds.map(({ secret }) => secret);
    const secrets = this.isUnfixed ? seen : this.secrets;
    const setup = { seed: 0, stage: 4, secrets: secrets.length > 0 ? secrets : ["m"] } as const;
    const lines = session.exchanges.flatMap(({ typed }) => typed ?? []);
    return scriptOf(lettersGame, setup, lines);
  }
}
