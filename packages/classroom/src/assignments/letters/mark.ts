// Marks a program for Letters: how to read what it prints, how to play it, and then the checks.
import { lettersGame } from "@halve/core";
import type { ConsoleProgram, Session } from "@halve/judge/python";
import {
  asksAgain,
  difference,
  differenceAt,
  differenceInWording,
  type ExpectedRun,
  type Fact,
  factOf,
  type Leniency,
  numberAfter,
  offerNotRepeated,
  printedInstead,
  scriptOf,
  toldAt,
  toldIn,
} from "../compare.ts";
import {
  type Finding,
  findingAt,
  findingAtEnd,
  firstFinding,
  linesIn,
  type Marker,
  plainFinding,
  UNFIXED,
  withRemark,
} from "../finding.ts";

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

function secretOf(player: LettersPlayer, round: number = 0): string {
  return player.secrets[round] ?? "m";
}

/** The letters so far from the secret, and then the secret. */
function around(secret: string, ...distances: number[]): string[] {
  return [...distances.flatMap((by) => ALPHABET[ALPHABET.indexOf(secret) + by] ?? []), secret];
}

/** A round that is won on the last of so many guesses. */
function lasting(guesses: number, secret: string): string[] {
  return [...ALPHABET.filter((letter) => letter !== secret).slice(0, guesses - 1), secret];
}

function neverWon(session: Session): Finding {
  if (session.ending.kind !== "left") return findingAtEnd(session, "some letter to be correct");
  const exchange = session.exchanges.length - 1;
  return findingAt(session, { exchange }, "it had still not called any of the 26 letters correct.");
}

function tryPlan(
  player: LettersPlayer,
  plan: RoundsPlan,
  facts: readonly Fact[],
  leniency?: Leniency,
): Finding | null {
  const played = player.play(plan);
  const finding = difference(played.session, player.scriptFor(played), facts, leniency);
  if (finding || leniency?.mayBeMissing || played.rounds.length > 0) return finding;
  return neverWon(played.session);
}

function tryRounds(
  player: LettersPlayer,
  rounds: readonly string[][],
  facts: readonly Fact[],
  leniency?: Leniency,
): Finding | null {
  return firstFinding(rounds, (round) =>
    tryPlan(player, { rounds: [round], answers: [] }, facts, leniency),
  );
}

/** What is left over from one round must not show in the next. Whether there is a next is another check. */
function tryAfresh(player: LettersPlayer, fact: Fact): Finding | null {
  const rounds = [
    around(secretOf(player), -4, 4, 1),
    around(secretOf(player, 1), 1),
    around(secretOf(player, 2)),
  ];
  return tryPlan(player, { rounds }, [fact], { mayBeMissing: true });
}

/** How many guesses the program itself said that a round took. */
function countedIn({ session }: LettersRun, { end, guesses }: Round): number {
  const told = Number(toldAt(session, end, count)?.value);
  return Number.isInteger(told) && told >= 0 && told < 100 ? told : guesses;
}

/** What core's game prints over rounds of so many guesses. */
function scriptForCounts(counts: readonly number[]): ExpectedRun {
  const typed = counts.flatMap((guesses, at) => [
    ...Array(Math.max(0, guesses - 1)).fill("a"),
    "m",
    at === counts.length - 1 ? "n" : "y",
  ]);
  return scriptOf(lettersGame, { seed: 0, stage: 4, secrets: counts.map(() => "m") }, typed);
}

/**
 * Tries what follows the last round: its stats, and then the summary. A program whose count is
 * wrong may still be right about what follows from its count.
 */
function tryEnding(
  player: LettersPlayer,
  lengths: readonly number[],
  inStats: readonly Fact[],
  inSummary: readonly Fact[],
): Finding | null {
  const played = player.play({
    rounds: lengths.map((length, round) => lasting(length, secretOf(player, round))),
  });
  const { session, rounds } = played;
  const last = rounds.at(-1);
  if (!last) return neverWon(session);
  if (rounds.length < lengths.length) return findingAtEnd(session, "another round");
  const byCounts = (counts: readonly number[]): Finding | null => {
    const [stats = [], summary = []] = scriptForCounts(counts).slice(-2);
    return (
      differenceAt(session, last.end, stats, inStats) ??
      differenceAt(session, last.end + 1, summary, inSummary)
    );
  };
  const finding = byCounts(rounds.map(({ guesses }) => guesses));
  return finding && byCounts(rounds.map((round) => countedIn(played, round))) && finding;
}

/** Enough that a fair draw leaves out a letter about once in 200,000 programs. */
const MOST_DRAWS = 400;
/** Enough that a draw with a 27th result shows it 299 times in 300. */
const FEWEST_DRAWS = 150;

function checkHints(player: LettersPlayer): Finding | null {
  const finding = tryRounds(player, [around(secretOf(player), -4, 4, -1, 1)], [hint]);
  const [secret] = player.secrets;
  return secret && !player.isUnfixed ? withRemark(finding, `The secret was ${secret}.`) : finding;
}

function checkCapitals(player: LettersPlayer): Finding | null {
  const round = around(secretOf(player), -2, 2);
  const [small, capital] = [round, round.map((letter) => letter.toUpperCase())].map((guesses) =>
    player.play({ rounds: [guesses], answers: [] }),
  ) as [LettersRun, LettersRun];
  const finding = difference(capital.session, player.scriptFor(capital), [hint]);
  // Hints that are wrong in the same way for small letters are the other check's.
  const hintsOf = ({ session }: LettersRun): string =>
    round.map((_, at) => toldAt(session, at + 1, hint)?.value).join();
  return small.rounds.length > 0 && hintsOf(small) === hintsOf(capital) ? null : finding;
}

function checkInvalid(player: LettersPlayer): Finding | null {
  const secret = secretOf(player);
  const { session } = player.play({ rounds: [["", secret]], answers: [] });
  const late = player.isUnfixed ? null : toldAt(session, 2, invalid);
  if (late) {
    const words = `it still answered the empty line before, with "${late.line}".`;
    return findingAt(session, { exchange: 2, line: late.at }, words);
  }
  const reply = toldAt(session, 1, hint) ?? toldAt(session, 1, invalid);
  if (reply) return printedInstead(session, 1, reply, "expected only the prompt again");
  if (session.exchanges.length < 3) return findingAtEnd(session, "the prompt again");
  const plain = player.play({ rounds: [[secret]], answers: [] }).session;
  const [due, told] = [toldAt(plain, 1, count), toldAt(session, 2, count)];
  if (!player.isUnfixed && due && told && told.value !== due.value)
    return printedInstead(session, 2, told, `expected "${due.line}", as an empty line is no guess`);
  return tryRounds(
    player,
    ["7", "ab", "?"].map((typed) => [typed, secret]),
    [invalid],
  );
}

function checkCount(player: LettersPlayer): Finding | null {
  const secret = secretOf(player);
  return (
    tryRounds(player, [around(secret), around(secret, -1, 2, -1)], [count]) ??
    tryRounds(player, [["7", ...around(secret, 1)]], [count], { mayBeMissing: true }) ??
    tryAfresh(player, count)
  );
}

function checkWorst(player: LettersPlayer, refusesInvalid: boolean): Finding | null {
  const rounds = [[1, -4, 2], [-1, 4, -2], [-3, 3], [3, -3], []].map((distances) =>
    around(secretOf(player), ...distances),
  );
  if (refusesInvalid) rounds.push(["7", ...around(secretOf(player), 1)]);
  return tryRounds(player, rounds, [worst]) ?? tryAfresh(player, worst);
}

function checkAgain(player: LettersPlayer): Finding | null {
  return firstFinding(
    [
      ["y", "n"],
      ["yes", "no"],
      ["maybe", "y", "n"],
    ],
    (answers) => {
      const played = player.play({ rounds: [[], [], []], answers });
      const { session, rounds } = played;
      const finding =
        rounds[0] && !toldAt(session, rounds[0].end, asksAgain)
          ? difference(session, player.scriptFor(played), [asksAgain])
          : null;
      if (finding) return finding;
      const asked = session.exchanges.filter(
        ({ typed }, at) => typed !== null && toldAt(session, at, asksAgain),
      ).length;
      const [first, second, third] = rounds;
      const unrepeated =
        first && answers[0] === "maybe" && offerNotRepeated(session, first.end + 1);
      if (unrepeated) return unrepeated;
      if (!second) return findingAtEnd(session, "another round");
      const hasGoneOn =
        third !== undefined || asked > answers.length || session.ending.kind === "left";
      return hasGoneOn
        ? findingAt(session, { exchange: second.end + 1 }, "expected it to end, but it went on.")
        : null;
    },
  );
}

function checkNewSecret(player: LettersPlayer): Finding | null {
  const plays = [0, 1, 2].map((seed) => player.play({ seed, rounds: [[], [], []] }));
  if (plays.some(({ rounds }) => new Set(rounds.map(({ secret }) => secret)).size > 1)) return null;
  const [{ session, rounds }] = plays as [LettersRun];
  const [, second] = rounds;
  if (!second) return findingAtEnd(session, "another round");
  return findingAt(
    session,
    { exchange: second.end, line: 0 },
    `it had the same secret, ${second.secret}, as in the round before. It always does.`,
  );
}

function checkSummary(player: LettersPlayer, facts: readonly Fact[]): Finding | null {
  const several = [
    // The longest and the shortest are neither first nor last, and the level is not the last round's.
    [3, 9, 2, 4],
    [7, 2, 12, 3],
    // Rounded, an average of 10.5 has another level.
    [12, 20, 2, 8],
  ];
  // A program that never gives a second round has lost the checks for that.
  const games = player.secrets.length > 1 ? [...several, [4]] : [[4]];
  return firstFinding(games, (lengths) => tryEnding(player, lengths, [], facts));
}

function checkVariety(player: LettersPlayer): Finding | null {
  const unseen = new Set(ALPHABET);
  for (let seed = 0; seed < (unseen.size > 0 ? MOST_DRAWS : FEWEST_DRAWS); seed++) {
    const { session, rounds } = player.play({ seed, rounds: [[]], answers: [] });
    if (!rounds[0]) return neverWon(session);
    unseen.delete(rounds[0].secret);
  }
  if (unseen.size === 0) return null;
  const seen = ALPHABET.filter((letter) => !unseen.has(letter));
  const words = seen.length === 1 ? `always ${seen[0]}` : `never ${[...unseen].join(", ")}`;
  return plainFinding(`In ${MOST_DRAWS} games, the secret was ${words}.`);
}

function checkWording(player: LettersPlayer): Finding | null {
  const [first = "m", second = "m", third = "m"] = player.secrets;
  const plans = [
    { rounds: [around(first, -2, 2), around(second), lasting(3, third)] },
    { rounds: [["7", first]], answers: [] },
  ];
  const facts = [hint, invalid, count, level, worst, asksAgain, ...summary];
  // An average that `//` has cut has lost its decimals too, and that is one mistake.
  const isCut = checkSummary(player, [average]) !== null;
  const masked = (line: string): string => (isCut ? mask(line).replace("#.#", "#") : mask(line));
  return firstFinding(plans, (plan) => {
    const played = player.play(plan);
    const finding = differenceInWording(played.session, player.scriptFor(played), facts, masked);
    // With no round to show, there is too little wording to earn this.
    const isTooLittle = plan === plans[0] && played.rounds.length === 0;
    return finding ?? (isTooLittle ? findingAtEnd(played.session, "a whole round") : null);
  });
}

export const markLetters: Marker<"letters"> = (program) => {
  const player = new LettersPlayer(program);
  const refusal = checkInvalid(player);
  const levels = firstFinding([4, 5, 10, 11], (length) => tryEnding(player, [length], [level], []));
  // The overall level comes last, and from the same function as a round's.
  const summed = levels === null ? summary : summary.slice(0, -1);
  const findings = {
    hints: checkHints(player),
    capitals: checkCapitals(player),
    invalid: refusal,
    count: checkCount(player),
    levels,
    worst: checkWorst(player, refusal === null),
    again: checkAgain(player),
    newSecret: checkNewSecret(player),
    summary: checkSummary(player, summed),
    variety: checkVariety(player),
    wording: checkWording(player),
  };
  return { findings, flag: player.isUnfixed ? UNFIXED : null };
};
