// How to read the table that a race of strategies prints, and how to run the race.
import { simulate, trialsGame } from "@halve/core";
import { catalogEntry } from "@halve/core/strategies";
import type { ConsoleProgram, Session } from "@halve/judge/python";
import {
  asksAgain,
  type ExpectedRun,
  type Fact,
  factOf,
  numberAfter,
  scriptOf,
  type Told,
  toldAt,
  typing,
} from "../compare.ts";

/** What each strategy may be called, in the table or as a function. */
export const names = {
  "brute-force": /brute/i,
  random: /rand/i,
  binary: /binary/i,
  "by-ten": /(\b|_|by)ten|by[\W_]*10/i,
} as const;

export type RacedStrategy = keyof typeof names;

export const methods = Object.keys(names) as readonly RacedStrategy[];

/** A row names one strategy, and its mean has decimals or ends the line. Other lines are chatter. */
function meanOf(method: RacedStrategy): Fact {
  return (line) => {
    const named = methods.filter((each) => names[each].test(line));
    return named.length === 1 && /\d\.\d|\d[\s|]*$/.test(line)
      ? numberAfter(names[method])(line)
      : null;
  };
}

/** One with decimals comes first, since a line left in for debugging may look like a row. */
export function rowAt(session: Session, exchange: number, method: RacedStrategy): Told | null {
  const mean = meanOf(method);
  const withDecimals: Fact = (line) => (/\d\.\d/.test(line) ? mean(line) : null);
  return toldAt(session, exchange, withDecimals) ?? toldAt(session, exchange, mean);
}

export function meanAt(session: Session, exchange: number, method: RacedStrategy): number {
  return Number(rowAt(session, exchange, method)?.value);
}

/** Its means as one text, which is empty if there is no table. */
export function tableAt(session: Session, exchange: number): string {
  return methods.flatMap((method) => rowAt(session, exchange, method)?.value ?? []).join();
}

export const facts = [
  ...methods.map(meanOf),
  asksAgain,
  factOf(/please|must|invalid|whole number|at least/),
];

/** A row keeps its width and its four decimals, whatever its number. */
export function mask(line: string): string {
  return line.replace(/ +\d+\.\d{4}$/, ` #${line.length}`);
}

const TURNS_A_TRIAL = 1000;
/** A slow program gets this many times the turns for each trial, and as many times fewer trials. */
export const SLOWNESS = 10;

/** For a hundred trials at most. */
export function play(program: ConsoleProgram, lines: readonly string[]): Session {
  return program.play({ seed: 1, turns: 100 * SLOWNESS * TURNS_A_TRIAL }, typing(lines));
}

export function run(program: ConsoleProgram, trials: number, slowness: number = 1): Session {
  const turns = Math.round(TURNS_A_TRIAL * trials * slowness);
  return program.play({ seed: 1, turns }, typing([String(trials)]));
}

export function scriptFor(lines: readonly string[]): ExpectedRun {
  return scriptOf(trialsGame, { seed: 1 }, lines, (turn) => {
    if (turn.ask.kind !== "simulation" || !trialsGame.resume) return turn;
    const strategies = turn.ask.strategyIds.map((id) => catalogEntry(id).strategy);
    return trialsGame.resume(turn.state, simulate(strategies, turn.ask.job));
  });
}
