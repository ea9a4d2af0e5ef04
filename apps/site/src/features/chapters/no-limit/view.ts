import type { Range, Step } from "@halve/core";
import { openRange } from "@halve/core/games";

const SHORTEST_VIEW = 20;
/** The line runs this far past the furthest guess, so that it has room to fade away. */
const ROOM_TO_FADE = 1.3;

/** The stretch of an endless line that is drawn. It follows the guesses, never the secret. */
export function viewOf(steps: readonly Step[]): Range {
  const furthest = Math.max(0, ...steps.map(({ guess }) => guess));
  return { min: openRange.min, max: Math.max(SHORTEST_VIEW, Math.ceil(furthest * ROOM_TO_FADE)) };
}

export function partInView(left: Range, view: Range): Range {
  return { min: left.min, max: Math.min(left.max, view.max) };
}
