import { judge, readWholeNumber } from "@halve/core";
import type { ConsoleProgram, Session } from "@halve/judge/python";
import { linesIn } from "../finding.ts";
import { typing } from "../script.ts";

export const RANGE = { min: 1, max: 1000 };
export const RANGE_VARIABLES = { HALVE_MIN: String(RANGE.min), HALVE_MAX: String(RANGE.max) };

const TURNS = 10_000;
/** A program that has made so many guesses of no use is going round in circles. */
const MOST_WASTED = 30;
const ANSWERS = { low: "higher", high: "lower", correct: "correct" } as const;

export interface Game {
  readonly secret: number;
  readonly session: Session;
  readonly guesses: number;
  readonly isFound: boolean;
}

const figuresIn = (printed: string): number[] => printed.match(/-?\d+(\.\d+)?/g)?.map(Number) ?? [];

/** A line that is only a number, or failing that the number at this place among other words. */
function guessIn(printed: string, place: number): number | null {
  if (/^\d+\n$/.test(printed)) return Number(printed);
  const alone = linesIn(printed)
    .map(readWholeNumber)
    .findLast(({ ok }) => ok);
  if (alone?.ok) return alone.value;
  return figuresIn(printed).at(place) ?? figuresIn(printed).at(-1) ?? null;
}

/** From the end. In "Is it 500? (try 1 of 10)" the guess is the number that follows the answers. */
export function placeOfGuess(program: ConsoleProgram): number {
  const [first = [], higher = [], , lower = []] = [ANSWERS.low, ANSWERS.high].flatMap((answer) => {
    const { exchanges } = program.play({ seed: 0, turns: TURNS }, typing([answer]));
    return [0, 1].map((at) => figuresIn(linesIn(exchanges[at]?.printed ?? "").join()));
  });
  const follows = (place: number): boolean => {
    const [below = NaN, guess = NaN, above = NaN] = [lower, first, higher].map((row) =>
      row.at(place),
    );
    return below < guess && guess < above;
  };
  return higher.map((_, at) => -1 - at).find(follows) ?? -1;
}

/** Plays one secret, and reads past prompts and chatter. Those are the protocol's own check. */
export function playSecret(program: ConsoleProgram, secret: number, place: number): Game {
  const made = new Set<number>();
  let guesses = 0;
  let isFound = false;
  const player = (printed: string): string | null => {
    const guess = isFound ? null : guessIn(printed, place);
    if (guess === null || guesses - made.size > MOST_WASTED) return null;
    guesses++;
    if (Number.isInteger(guess) && guess >= RANGE.min && guess <= RANGE.max) made.add(guess);
    isFound = guess === secret;
    return ANSWERS[judge(guess, secret)];
  };
  const session = program.play({ seed: secret, turns: TURNS }, player);
  // With one number left, a program may print it and end without waiting to be told.
  const [usual = "", closing = ""] = session.exchanges.slice(-2).map(({ printed }) => printed);
  // An excuse, such as "Not in 1 to 1000", has more numbers in it than a guess has.
  const mayBeGuess = /^\d+$/m.test(closing) || figuresIn(closing).length <= figuresIn(usual).length;
  if (session.ending.kind === "exited" && !isFound && mayBeGuess) player(closing);
  return { secret, session, guesses, isFound };
}
