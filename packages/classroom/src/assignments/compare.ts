// Holds a session against a script, one fact at a time, so that one mistake costs one check.
import type { Game, Turn } from "@halve/core";
import type { Session } from "@halve/judge/python";
import {
  describeEnd,
  type Finding,
  findingAt,
  findingAtEnd,
  firstFinding,
  linesIn,
} from "./finding.ts";

/** What should be printed at the start, and then after each line that is typed. A prompt comes last. */
export type ExpectedRun = readonly (readonly string[])[];

/** Types these lines in turn, whatever is asked, and then leaves. */
export function typing(lines: readonly string[]): () => string | null {
  const waiting = [...lines];
  return () => waiting.shift() ?? null;
}

/** What core's own game prints. `simulate` stands in for a run that it asks for. */
export function scriptOf<Setup, State, Event>(
  game: Game<Setup, State, Event>,
  setup: Setup,
  typed: readonly string[],
  simulate?: (turn: Turn<State, Event>) => Turn<State, Event>,
): ExpectedRun {
  const linesOf = ({ events, ask }: Turn<State, Event>): string[] => [
    ...events.flatMap(game.describe).map(({ text }) => text),
    ...(ask.kind === "line" ? [ask.prompt] : []),
  ];
  let turn = game.start(setup);
  const script = [linesOf(turn)];
  for (const line of typed) {
    if (turn.ask.kind !== "line") break;
    turn = game.answer(turn.state, line);
    if (turn.ask.kind === "simulation" && simulate) turn = simulate(turn);
    script.push(linesOf(turn));
  }
  return script;
}

/** Reads one fact from a line, whatever its wording. Null if the line does not tell that fact. */
export type Fact = (line: string) => string | null;

/** The first group of the pattern, or else only that it is there. */
export function factOf(pattern: RegExp): Fact {
  return (line) => {
    const match = pattern.exec(line.toLowerCase());
    return match && (match[1] ?? "there");
  };
}

/** The last number in a line that the pattern picks out. */
export function numberAfter(pattern: RegExp): Fact {
  return (line) => {
    const number = pattern.test(line.toLowerCase()) && line.match(/-?\d+(\.\d+)?/g)?.at(-1);
    return number ? String(Number(number)) : null;
  };
}

export interface Told {
  readonly at: number;
  readonly line: string;
  readonly value: string;
}

export function toldIn(lines: readonly string[], fact: Fact): Told | null {
  for (const [at, line] of lines.entries()) {
    const value = fact(line);
    if (value !== null) return { at, line, value };
  }
  return null;
}

export function linesAt({ exchanges }: Session, exchange: number): string[] {
  return linesIn(exchanges[exchange]?.printed ?? "");
}

export function toldAt(session: Session, exchange: number, fact: Fact): Told | null {
  return toldIn(linesAt(session, exchange), fact);
}

/** For a line that should not have been printed. `words` say what was due in its place. */
export function printedInstead(
  session: Session,
  exchange: number,
  { at, line }: Pick<Told, "at" | "line">,
  words: string,
): Finding {
  return findingAt(session, { exchange, line: at }, `${words}, but it printed "${line}".`);
}

/** How alike two lines are, by the words that they share. */
function likeness(one: string, other: string): number {
  const wordsOf = (line: string): string[] => line.toLowerCase().match(/[a-z]+|[-=]{3}/g) ?? [];
  const [words, others] = [wordsOf(one), wordsOf(other)];
  return (
    words.filter((word) => others.includes(word)).length / Math.max(1, words.length, others.length)
  );
}

/** Whether the run crashed or was stopped before it had finished this exchange. */
function hasBrokenOff({ exchanges, ending }: Session, exchange: number): boolean {
  const isBroken = ending.kind === "raised" || ending.kind === "stopped";
  return exchange >= exchanges.length - (isBroken ? 1 : 0);
}

/** Where a line should have been: the most like it, of those that are not among the `wanted`. */
function placeFor(expected: string, wanted: readonly string[], lines: readonly string[]): number {
  const isPrompt = expected === wanted.at(-1) && expected.endsWith(" ");
  if (isPrompt && lines.at(-1)) return lines.length - 1;
  const strays = [...lines.entries()].filter(([, line]) => line.trim() && !wanted.includes(line));
  const [best] = strays.sort(
    ([, one], [, other]) => likeness(other, expected) - likeness(one, expected),
  );
  return best && (strays.length === 1 || likeness(best[1], expected) > 0) ? best[0] : -1;
}

function missing(
  session: Session,
  exchange: number,
  expected: string,
  wanted: readonly string[],
): Finding {
  if (hasBrokenOff(session, exchange)) return findingAtEnd(session, `"${expected}"`);
  const lines = linesAt(session, exchange);
  const at = placeFor(expected, wanted, lines);
  const line = lines[at];
  if (line !== undefined)
    return printedInstead(session, exchange, { at, line }, `expected "${expected}"`);
  const isLast = exchange === session.exchanges.length - 1 && session.ending.kind === "exited";
  const instead = isLast ? describeEnd(session) : "no such line came.";
  return findingAt(session, { exchange }, `expected "${expected}", but ${instead}`);
}

export interface Leniency {
  /** Lets a fact go untold, because another check is about that. */
  readonly mayBeMissing?: boolean;
}

/** The first of these facts that the lines `wanted` tell, and one exchange does not tell alike. */
export function differenceAt(
  session: Session,
  exchange: number,
  wanted: readonly string[],
  facts: readonly Fact[],
  { mayBeMissing = false }: Leniency = {},
): Finding | null {
  return firstFinding(facts, (fact) => {
    const expected = toldIn(wanted, fact);
    if (expected === null) return null;
    const told = toldAt(session, exchange, fact);
    if (told === null)
      return mayBeMissing ? null : missing(session, exchange, expected.line, wanted);
    if (told.value === expected.value) return null;
    return printedInstead(session, exchange, told, `expected "${expected.line}"`);
  });
}

export function difference(
  session: Session,
  script: ExpectedRun,
  facts: readonly Fact[],
  leniency?: Leniency,
): Finding | null {
  return firstFinding(script.entries(), ([exchange, wanted]) =>
    differenceAt(session, exchange, wanted, facts, leniency),
  );
}

/**
 * The first line that is not word for word. `mask` hides the values in a line, which other checks
 * are about. They are about a fact that goes untold too, and about what a broken run never reached.
 */
export function differenceInWording(
  session: Session,
  script: ExpectedRun,
  facts: readonly Fact[],
  mask: (line: string) => string,
): Finding | null {
  return firstFinding(script.entries(), ([exchange, wanted]) => {
    if (hasBrokenOff(session, exchange)) return null;
    const lines = linesAt(session, exchange);
    const due = facts.filter((fact) => toldIn(wanted, fact));
    const untold = due.filter((fact) => !toldIn(lines, fact));
    if (due.length > 0 && untold.length === due.length) return null;
    const hasEnded = exchange === session.exchanges.length - 1 && session.ending.kind === "exited";
    if (due.length === 0 && exchange > 0 && hasEnded) return null;
    const printed = lines.map((line) => mask(line.trimEnd()));
    const expected = wanted.find(
      (line) =>
        !printed.includes(mask(line.trimEnd())) && !untold.some((fact) => fact(line) !== null),
    );
    return expected === undefined ? null : missing(session, exchange, expected, wanted);
  });
}

export const asksAgain = factOf(
  /(?:play|run)\s*again|again\s*\?|another\s*(?:round|game|run)|y\s*\/\s*n|yes\W+(?:or\W+)?no?\b/,
);

/** After an answer that is neither yes nor no. */
export function offerNotRepeated(session: Session, exchange: number): Finding | null {
  if (toldAt(session, exchange, asksAgain)) return null;
  return findingAt(session, { exchange }, "expected the offer again, but it was not made.");
}
