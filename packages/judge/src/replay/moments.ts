import { boundsIn, type Moment, type RecordedRun, type Variables } from "@halve/core/check";
import { MOST_STEPS } from "./replay.ts";

export interface Shown {
  /** Each has all that was printed since the one before. */
  readonly moments: readonly Moment[];
  /** The first of them that repeats an earlier one, and that earlier one. */
  readonly repeat: { readonly at: number; readonly of: number } | null;
  readonly printedLast: readonly string[];
  readonly isCut: boolean;
}

/** The moments of a run that are worth a step: its looks, up to a loop's second time round. */
export function momentsToShow({ moments: all, cycle, isCut }: RecordedRun): Shown {
  const start = cycle?.start ?? all.length;
  const again = start + (cycle?.length ?? 0);
  const isBlindLoop = all.slice(start, again).every(({ look }) => look === null);

  const moments: Moment[] = [];
  const shownBefore: number[] = [];
  let printed: string[] = [];
  let variables: Variables = {};
  for (const [at, moment] of all.slice(0, 2 * again - start).entries()) {
    shownBefore.push(moments.length);
    printed.push(...moment.printed);
    // An inner loop or a helper must not hide the bounds of the search around it.
    if (boundsIn(moment.variables) || !boundsIn(variables)) variables = moment.variables;
    if (moment.look === null && !(at >= start && isBlindLoop)) continue;
    moments.push({ ...moment, variables, printed });
    printed = [];
  }

  if (moments.length > MOST_STEPS) {
    return { moments: moments.slice(0, MOST_STEPS), repeat: null, printedLast: [], isCut: true };
  }
  const repeat = cycle && { at: shownBefore[again] ?? 0, of: shownBefore[start] ?? 0 };
  return { moments, repeat, printedLast: printed, isCut: isCut && cycle === null };
}

/** The first moment with each pair of bounds. If the run is endless, its last pair is the repeat. */
export function boundsToShow({ moments: all, cycle, isCut }: RecordedRun): Shown {
  const moments: Moment[] = [];
  let latest = "";
  let movedAt = 0;
  for (const [at, moment] of all.entries()) {
    const bounds =
      boundsIn(moment.variables)
        ?.map(({ value }) => value)
        .join() ?? latest;
    if (bounds !== latest) {
      moments.push({ ...moment, printed: [] });
      movedAt = at;
    }
    moments.at(-1)?.printed.push(...moment.printed);
    latest = bounds;
  }
  const last = moments.at(-1);
  const printedLast = last ? [] : all.flatMap(({ printed }) => printed);
  const isStuck = cycle?.isExact && cycle.start >= movedAt && moments.length < MOST_STEPS;
  if (!last || !isStuck) {
    return { moments: moments.slice(0, MOST_STEPS), repeat: null, printedLast, isCut };
  }
  const repeat = { at: moments.length, of: moments.length - 1 };
  return { moments: [...moments, { ...last, printed: [] }], repeat, printedLast, isCut: false };
}
