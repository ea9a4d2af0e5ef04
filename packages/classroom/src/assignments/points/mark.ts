// Marks a program for Points: how to read what it prints, how to play it, and then the checks.
import { numbersIn, pointsGame } from "@halve/core";
import { scoring } from "@halve/core/games";
import type { ConsoleProgram, Session } from "@halve/judge/python";
import {
  asksAgain,
  difference,
  differenceInWording,
  type ExpectedRun,
  type Fact,
  factOf,
  numberAfter,
  printedInstead,
  scriptOf,
  toldAt,
  typing,
} from "../compare.ts";
import {
  type CheckFindings,
  type Finding,
  findingAt,
  findingAtEnd,
  firstFinding,
  type Marker,
  type Place,
  UNFIXED,
} from "../finding.ts";
import { withStandIns } from "../second-chance.ts";
import { checkFallback, checkGenerate, checkScore, checkUpdate, standInsFor } from "./functions.ts";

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

/** Misses of 5 and 6 are the function's own check, so the game is tried well away from them. */
const MISSES = [2, 0, 30, 0];

/** A top that shows whether the game heeds it, or always plays to 100. */
const LOW_TOP = 15;

/** The exchange after a top, a guess, a yes, a top and a guess. */
const SECOND_OUTCOME = 5;

const TOO_SMALL: readonly PointsMove[] = [String(scoring.fewestNumbers - 1), { guess: 5 }];

function missing(secret: number | undefined = 1, by: number = 0): number {
  return secret > TOP / 2 ? secret - by : secret + by;
}

function tells({ session }: PointsRun, wanted: readonly Fact[]): boolean {
  return session.exchanges.some((_, at) => wanted.some((fact) => toldAt(session, at, fact)));
}

function tryGame(played: PointsRun, wanted: readonly Fact[], isExcused: boolean): Finding | null {
  if (isExcused && tells(played, wanted)) return null;
  return difference(played.session, played.script, wanted);
}

/** The line at `bad` must be asked for again, so the round ends only after the lines that follow it. */
function tryRefusal(
  player: PointsPlayer,
  moves: readonly PointsMove[],
  bad: number,
): Finding | null {
  const { session } = player.play(moves);
  const telling = (fact: Fact): number[] =>
    [...session.exchanges.keys()].filter((at) => at > 0 && toldAt(session, at, fact));
  // A line such as "Get close to earn 5 points" looks like an outcome, so the offer is surer.
  const offers = telling(asksAgain);
  // A refusal may end in "Try again?", which offers no round.
  const isRefusal = (at: number): boolean =>
    toldAt(session, at, refusal) !== null && toldAt(session, at, outcome) === null;
  const end = offers.find((at) => !isRefusal(at)) ?? offers.at(-1) ?? telling(outcome).at(-1);
  if (end === moves.length) return null;
  if (end === undefined) return findingAtEnd(session, "it to ask again and go on");
  return findingAt(
    session,
    { exchange: bad + 1, line: 0 },
    "expected it to ask again, but it took that line.",
  );
}

interface Revealed {
  readonly session: Session;
  readonly secrets: readonly { readonly secret: number; readonly place: Place }[];
}

/** Plays some rounds, and reads each secret that a miss gives away. */
function playForSecrets(player: PointsPlayer, top: number): Revealed {
  const guess = 1;
  const { session } = player.play(roundsOf(Array(MISSES.length).fill(guess), top));
  const secrets = session.exchanges.flatMap((_, exchange) => {
    const told = toldAt(session, exchange, revealed);
    if (!told || Number(told.value) === guess) return [];
    return { secret: Number(told.value), place: { exchange, line: told.at } };
  });
  return { session, secrets };
}

function tryYes({ session }: PointsRun): Finding | null {
  const isRefused = [2, 3].every((exchange) => toldAt(session, exchange, asksAgain));
  const words = "expected another round, but it made the offer again.";
  return isRefused ? findingAt(session, { exchange: 3 }, words) : null;
}

function tryLowTop(player: PointsPlayer): Finding | null {
  const { session, secrets } = playForSecrets(player, LOW_TOP);
  const beyond = secrets.find(({ secret }) => secret > LOW_TOP);
  if (!beyond) return null;
  const words = `expected a secret from 1 to ${LOW_TOP}, but it was ${beyond.secret}.`;
  return findingAt(session, beyond.place, words);
}

function tryNewSecrets(player: PointsPlayer): Finding | null {
  const { session, secrets } = playForSecrets(player, TOP);
  const last = secrets[MISSES.length - 1];
  if (!last || secrets.some(({ secret }) => secret !== last.secret)) return null;
  return findingAt(session, last.place, `expected a new secret, but it is always ${last.secret}.`);
}

/** A guess that the range allows must not be refused. */
function tryTaking(
  player: PointsPlayer,
  typedTop: number,
  top: number,
  guess: number,
): Finding | null {
  const { session } = player.play([String(typedTop), { guess }]);
  const told = toldAt(session, 2, outcome) ? null : toldAt(session, 2, refusal);
  return told && printedInstead(session, 2, told, `expected it to take a guess from 1 to ${top}`);
}

function checkBadGuess(player: PointsPlayer, guess: number): Finding | null {
  return (
    firstFinding(["abc", "0", String(TOP + 1)], (bad) =>
      tryRefusal(player, [String(TOP), bad, { guess }], 1),
    ) ??
    firstFinding([1, LOW_TOP], (end) => tryTaking(player, LOW_TOP, LOW_TOP, end)) ??
    tryRefusal(player, [String(LOW_TOP), String(LOW_TOP + 1), { guess: 1 }], 1)
  );
}

function checkNotice(player: PointsPlayer, isFallbackBroken: boolean): Finding | null {
  const small = player.play(TOO_SMALL);
  const finding = difference(small.session, small.script, [tooSmall]);
  const { session } = player.play([String(scoring.fewestNumbers), { guess: 5 }]);
  const needless = toldAt(session, 1, tooSmall);
  if (finding || !needless || isFallbackBroken) return finding;
  return printedInstead(session, 1, needless, "the range was large enough");
}

function checkWording(games: readonly PointsRun[]): Finding | null {
  const [game] = games as [PointsRun];
  // With no round to show, there is too little wording to earn this.
  if (![outcome, asksAgain].some((fact) => toldAt(game.session, 2, fact))) {
    return findingAtEnd(game.session, "a whole round");
  }
  // Where the outcome is wrong, so is every word about it.
  const comparable = games.filter(
    ({ session, script }) => !difference(session, script, [outcome], { mayBeMissing: true }),
  );
  return firstFinding(comparable, ({ session, script }) =>
    differenceInWording(session, script, facts, mask),
  );
}

/** Which functions have lost their own checks, and cannot be played past. */
interface Excuses {
  readonly fallback: boolean;
  readonly score: boolean;
  readonly update: boolean;
}

/** Four rounds: close, exact, lost and exact. */
function playGame(player: PointsPlayer): PointsRun {
  return player.play(roundsOf(MISSES.map((by, round) => missing(player.secrets[round], by))));
}

/** A stand-in is no help for a function of another shape, or for one that prints what it found. */
function isBeyondHelp(helped: ConsoleProgram, name: string, shown: Fact): boolean {
  const found = helped.functionLike(name);
  return (
    found !== null && (found.needs !== 2 || !tells(playGame(new PointsPlayer(helped)), [shown]))
  );
}

type GameCheck = "round" | "totals" | "notice" | "badRange" | "badGuess" | "wording";

function checkGame(player: PointsPlayer, excuses: Excuses): CheckFindings<GameCheck> {
  const game = playGame(player);
  const [top, guess] = [String(TOP), missing(player.secrets[0])];
  const rounds = MISSES.map((by) => player.play([top, { guess: missing(player.secrets[0], by) }]));
  // A game that does not go on has lost the totals' check for that.
  const worded = toldAt(game.session, SECOND_OUTCOME, outcome) ? [game] : rounds;
  return {
    round:
      firstFinding(rounds, (round) => tryGame(round, [outcome, revealed, earned], excuses.score)) ??
      tryLowTop(player),
    totals:
      tryYes(game) ??
      tryGame(game, [total, closingTotal], excuses.score || excuses.update) ??
      tryNewSecrets(player),
    notice:
      checkNotice(player, excuses.fallback) ??
      tryTaking(player, scoring.fewestNumbers - 1, TOP, TOP / 2),
    badRange: firstFinding(["abc", "2.5"], (bad) => tryRefusal(player, [bad, top, { guess }], 0)),
    badGuess: checkBadGuess(player, guess),
    wording: checkWording([
      ...worded,
      player.play(TOO_SMALL.slice(0, 1)),
      player.play([top, "200"]),
    ]),
  };
}

export const markPoints: Marker<"points"> = (program) => {
  // The game usually runs as the file loads, so the functions are called once it has been played.
  const player = new PointsPlayer(program);
  const functions = {
    generate: checkGenerate(program),
    fallback: checkFallback(program),
    score: checkScore(program),
    update: checkUpdate(program),
  };
  const standIns = standInsFor(program, functions);
  const helped = program.with({ standIns });
  const excuses = {
    fallback: functions.fallback !== null,
    score: functions.score !== null && isBeyondHelp(helped, "check_guess", outcome),
    update: functions.update !== null && isBeyondHelp(helped, "update_points", total),
  };
  const game = withStandIns(program, standIns, (played) =>
    checkGame(played === program ? player : new PointsPlayer(played), excuses),
  );
  return { findings: { ...functions, ...game }, flag: player.isUnfixed ? UNFIXED : null };
};
