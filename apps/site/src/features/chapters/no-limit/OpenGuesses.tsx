import { formatCount, type Step, sizeOf } from "@halve/core";
import { isOpenEnded } from "@halve/core/games";
import type { JSX } from "preact";
import { pinFor, Track } from "../../../ui/figures/NumberLine.tsx";
import { roomForNumbers } from "../../games/long-numbers.ts";
import { partInView, viewOf } from "./view.ts";
import "../../games/guess-list.css";
import "./open-ended.css";

function remainder({ verdict, after }: Step): string {
  if (verdict === "correct") return "found";
  return isOpenEnded(after) ? "no top yet" : `${formatCount(sizeOf(after))} left`;
}

/** A row for each guess with what it left, and a dashed line under the one that found a top. */
export function OpenGuesses({ steps }: { readonly steps: readonly Step[] }): JSX.Element {
  const view = viewOf(steps);
  const overshoot = steps.findIndex(({ verdict }) => verdict === "high");
  return (
    <ol class="guess-list open-ended" aria-label="Guesses" {...roomForNumbers(view)}>
      {steps.map((step, index) => (
        <li key={index} class={index === overshoot ? "overshoot" : undefined}>
          <span class="marked" data-tone={step.verdict}>
            {pinFor(step).text}
          </span>
          <Track range={view} lit={partInView(step.after, view)} tone={step.verdict} />
          <span class="gain">{remainder(step)}</span>
        </li>
      ))}
    </ol>
  );
}
