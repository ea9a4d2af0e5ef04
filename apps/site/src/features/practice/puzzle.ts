import { createRng } from "@halve/core";

/** A function whose body is to be put together from loose lines. */
export interface Puzzle {
  readonly opening: string;
  /** The line that ends a function, in a language that has one. */
  readonly closing: string | null;
  /** Shuffled, and all different. Each keeps its indentation. */
  readonly lines: readonly string[];
  readonly wrongLines: number;
}

/** A statement that was folded to fit a phone is one line here. Comments are left out. */
function linesOf(code: string): string[] {
  const lines = code.replace(/\+\n\s+/g, "+ ").split("\n");
  return lines.filter((line) => !/^(#|\/\/)/.test(line));
}

/** The wrong lines are those of the `broken` solutions that the right one lacks. */
export function puzzleOf(solution: string, broken: readonly string[]): Puzzle {
  const [opening = "", ...rest] = linesOf(solution);
  const closing = rest.at(-1) === "}" ? "}" : null;
  const body = closing ? rest.slice(0, -1) : rest;
  const wrong = broken.flatMap(linesOf).filter((line) => line !== opening && !rest.includes(line));
  const rng = createRng(1, "puzzle");
  const drawn = [...body, ...wrong].map((line) => ({ line, place: rng.int(0, 1_000_000) }));
  const lines = drawn.sort((one, other) => one.place - other.place).map(({ line }) => line);
  return { opening, closing, lines, wrongLines: wrong.length };
}
