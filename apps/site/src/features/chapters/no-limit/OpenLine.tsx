import type { Step } from "@halve/core";
import { describeOpenStep, isOpenEnded, openRange } from "@halve/core/games";
import type { JSX } from "preact";
import { NumberLine } from "../../../ui/figures/NumberLine.tsx";
import { partInView, viewOf } from "./view.ts";
import "./open-ended.css";

/** A number line that fades away to the right, and zooms out as the guesses grow. */
export function OpenLine({ steps }: { readonly steps: readonly Step[] }): JSX.Element {
  const latest = steps.at(-1);
  const left = latest?.after ?? openRange;
  const view = viewOf(steps);
  return (
    <div class="open-ended">
      <NumberLine
        range={view}
        steps={steps}
        lit={partInView(left, view)}
        label={(value) => (value === view.max ? "…" : String(value))}
        caption={isOpenEnded(left) ? `${left.min} and up` : undefined}
        description={latest ? describeOpenStep(latest) : "It starts at 1 and has no top."}
      />
    </div>
  );
}
