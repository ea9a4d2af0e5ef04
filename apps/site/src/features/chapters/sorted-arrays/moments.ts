import { looksFor, type Range, type Step } from "@halve/core";

export interface Search {
  readonly items: readonly number[];
  readonly target: number;
}

/** What a line of the listing does. A verdict stands for the line that acts on it. */
export type Action = "start" | "test" | "split" | "look" | Step["verdict"] | "give-up";

/** The state of a search just after a line has run. */
export interface Moment {
  readonly action: Action;
  /** From `low` to `high`. */
  readonly left: Range;
  readonly mid: number | null;
  /** The looks whose answers have been acted on. */
  readonly answered: readonly Step[];
}

export function indicesOf(items: readonly number[]): Range {
  return { min: 0, max: items.length - 1 };
}

/** A whole search, slowed down to its lines. */
export function momentsOf({ items, target }: Search): Moment[] {
  const looks = looksFor(items, target);
  const start: Moment = { action: "start", left: indicesOf(items), mid: null, answered: [] };
  const turns = looks.flatMap(({ guess: mid, verdict, before, after }, count): Moment[] => {
    const answered = looks.slice(0, count);
    const left = verdict === "correct" ? before : after;
    return [
      { action: "test", left: before, mid: null, answered },
      { action: "split", left: before, mid, answered },
      { action: "look", left: before, mid, answered },
      { action: verdict, left, mid, answered: looks.slice(0, count + 1) },
    ];
  });
  const last = turns.at(-1) ?? start;
  if (last.action === "correct") return [start, ...turns];
  const end = { ...last, mid: null };
  return [start, ...turns, { ...end, action: "test" }, { ...end, action: "give-up" }];
}

/** Where the target is, if every copy of it has been ruled out. That breaks the invariant. */
export function lostIndex({ items, target }: Search, left: Range): number | null {
  const isLeft = items.slice(left.min, left.max + 1).includes(target);
  return isLeft || !items.includes(target) ? null : items.indexOf(target);
}
