import { type Range, type Strategy, sizeOf } from "@halve/core";
import { allowanceFor, type Ending, endingOf, observerOf } from "@halve/core/check";
import type { Program } from "./runtime.ts";

/** One request for a guess. */
export interface Call {
  readonly ending: Ending;
  readonly printed: readonly (() => string)[];
}

/** A learner's function as a strategy, which remembers how each question last went. */
export interface Player {
  readonly strategy: Strategy;
  hasDrawn(): boolean;
  lastCallOn(left: Range): Call | undefined;
}

const MOST_PRINTS_A_CALL = 3;

export function playerOf(program: Program): Player {
  const calls = new Map<string, Call>();
  let draws = 0;
  const strategy: Strategy = (low, high, range, rng) => {
    const int = (lowest: number, highest: number): number => {
      draws++;
      return rng.int(lowest, highest);
    };
    const printed: (() => string)[] = [];
    const print = (text: () => string): void => {
      if (printed.length < MOST_PRINTS_A_CALL) printed.push(text);
    };
    // A copy of the range, so that the code cannot change the game.
    const values = [low, high, { ...range }, { int }].slice(0, program.strategyArguments);
    const ending = endingOf(allowanceFor(sizeOf(range)), (turn) =>
      program.call(values, observerOf(turn, print)),
    );
    calls.set(`${low} ${high}`, { ending, printed });
    if (ending.kind === "returned") return ending.value as number;
    throw ending.kind === "threw" ? ending.thrown : new Error("It was stopped.");
  };
  return {
    strategy,
    hasDrawn: () => draws > 0,
    lastCallOn: ({ min, max }) => calls.get(`${min} ${max}`),
  };
}
