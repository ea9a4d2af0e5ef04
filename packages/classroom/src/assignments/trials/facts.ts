import type { Session } from "@halve/judge/python";
import { asksAgain, type Fact, factOf, numberAfter, type Told, toldAt } from "../compare.ts";

/** What each strategy may be called, in the table or as a function. */
export const names = {
  "brute-force": /brute/i,
  random: /rand/i,
  binary: /binary/i,
  "by-ten": /(\b|_|by)ten|by[\W_]*10/i,
} as const;

export type Method = keyof typeof names;

export const methods = Object.keys(names) as readonly Method[];

/** A row names one strategy, and its mean has decimals or ends the line. Other lines are chatter. */
function meanOf(method: Method): Fact {
  return (line) => {
    const named = methods.filter((each) => names[each].test(line));
    return named.length === 1 && /\d\.\d|\d[\s|]*$/.test(line)
      ? numberAfter(names[method])(line)
      : null;
  };
}

/** One with decimals comes first, since a line left in for debugging may look like a row. */
export function rowAt(session: Session, exchange: number, method: Method): Told | null {
  const mean = meanOf(method);
  const withDecimals: Fact = (line) => (/\d\.\d/.test(line) ? mean(line) : null);
  return toldAt(session, exchange, withDecimals) ?? toldAt(session, exchange, mean);
}

export function meanAt(session: Session, exchange: number, method: Method): number {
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
