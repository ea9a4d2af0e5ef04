import { lettersGame } from "@halve/core";
import type { ConsoleProgram, Session } from "@halve/judge/python";
import { asksAgain, type Fact, toldIn } from "../compare.ts";
import { linesIn } from "../finding.ts";
import { type Script, scriptOf, typedIn } from "../script.ts";
import { count, hint, invalid, level, worst } from "./facts.ts";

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

export interface Played {
  readonly session: Session;
  readonly rounds: readonly Round[];
}

export interface Plan {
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

/** Sits a program down in one state of `random`, whose secrets it has learnt by playing. */
export class Table {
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

  play(plan: Plan): Played {
    const no = { y: "n", Y: "N" }[this.yes] ?? "no";
    const answers = [...(plan.answers ?? [...plan.rounds.slice(1).map(() => this.yes), no])];
    const rounds: Round[] = [];
    let exchange = -1;
    let typed: string[] = [];
    const player = (printed: string): string | null => {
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
    const session = this.program.play({ seed: plan.seed ?? this.seed, turns: TURNS }, player);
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
  scriptFor({ session, rounds }: Played): Script {
    const seen = rounds.map(({ secret }) => secret);
    const secrets = this.isUnfixed ? seen : this.secrets;
    return scriptOf(
      lettersGame,
      { seed: 0, stage: 4, secrets: secrets.length > 0 ? secrets : ["m"] },
      typedIn(session),
    );
  }
}
