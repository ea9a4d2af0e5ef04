// Rounds to play, and how to hold them against core's game.
import { lettersGame } from "@halve/core";
import type { Session } from "@halve/judge/python";
import { difference, differenceAt, type Fact, type Leniency, toldAt } from "../compare.ts";
import { type Finding, findingAt, findingAtEnd, firstFinding } from "../finding.ts";
import { type Script, scriptOf } from "../script.ts";
import { count } from "./facts.ts";
import { ALPHABET, type Plan, type Played, type Round, type Table } from "./table.ts";

export function secretOf(table: Table, round: number = 0): string {
  return table.secrets[round] ?? "m";
}

/** The letters so far from the secret, and then the secret. */
export function around(secret: string, ...distances: number[]): string[] {
  return [...distances.flatMap((by) => ALPHABET[ALPHABET.indexOf(secret) + by] ?? []), secret];
}

/** A round that is won on the last of so many guesses. */
export function lasting(guesses: number, secret: string): string[] {
  return [...ALPHABET.filter((letter) => letter !== secret).slice(0, guesses - 1), secret];
}

export function neverWon(session: Session): Finding {
  if (session.ending.kind !== "left") return findingAtEnd(session, "some letter to be correct");
  const exchange = session.exchanges.length - 1;
  return findingAt(session, { exchange }, "it had still not called any of the 26 letters correct.");
}

function tryPlan(
  table: Table,
  plan: Plan,
  facts: readonly Fact[],
  leniency?: Leniency,
): Finding | null {
  const played = table.play(plan);
  const finding = difference(played.session, table.scriptFor(played), facts, leniency);
  if (finding || leniency?.mayBeMissing || played.rounds.length > 0) return finding;
  return neverWon(played.session);
}

export function tryRounds(
  table: Table,
  rounds: readonly string[][],
  facts: readonly Fact[],
  leniency?: Leniency,
): Finding | null {
  return firstFinding(rounds, (round) =>
    tryPlan(table, { rounds: [round], answers: [] }, facts, leniency),
  );
}

/** What is left over from one round must not show in the next. Whether there is a next is another check. */
export function tryAfresh(table: Table, fact: Fact): Finding | null {
  const rounds = [
    around(secretOf(table), -4, 4, 1),
    around(secretOf(table, 1), 1),
    around(secretOf(table, 2)),
  ];
  return tryPlan(table, { rounds }, [fact], { mayBeMissing: true });
}

/** How many guesses the program itself said that a round took. */
function countedIn({ session }: Played, { end, guesses }: Round): number {
  const told = Number(toldAt(session, end, count)?.value);
  return Number.isInteger(told) && told >= 0 && told < 100 ? told : guesses;
}

/** What core's game prints over rounds of so many guesses. */
function scriptForCounts(counts: readonly number[]): Script {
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
export function tryEnding(
  table: Table,
  lengths: readonly number[],
  inStats: readonly Fact[],
  inSummary: readonly Fact[],
): Finding | null {
  const played = table.play({
    rounds: lengths.map((length, round) => lasting(length, secretOf(table, round))),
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
