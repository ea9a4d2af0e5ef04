import type { JSX } from "preact";

const STROKES = {
  correct: "M5.5 10.5l3 3 6-7",
  problem: "M6.5 6.5l7 7M13.5 6.5l-7 7",
  plain: "M10 5.5V10l3 2",
} as const;

/** A tick, a cross or the hands of a clock, so that colour is never the only signal. */
export function Badge({ tone }: { readonly tone: keyof typeof STROKES }): JSX.Element {
  return (
    <svg class="badge" viewBox="0 0 20 20" aria-hidden="true">
      <circle cx="10" cy="10" r="10" />
      <path d={STROKES[tone]} pathLength="1" />
    </svg>
  );
}
