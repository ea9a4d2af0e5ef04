import { countOf } from "@halve/core";
import type { Replay } from "@halve/judge";
import type { JSX, LiHTMLAttributes } from "preact";
import { Badge } from "../verdict/Badge.tsx";
import "./trace.css";

/** Enough for any game that is within par. A longer run shows only the steps around the current one. */
const MOST_ROWS = 7;
const ROWS_OF_A_LONG_RUN = 3;

function Printed({ lines }: { readonly lines: readonly string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <span class="printed">
      <span class="eyebrow">Printed</span> <samp>{lines.join("\n")}</samp>
    </span>
  );
}

/** A replay in words: each step with the code's own variables and printing, and then its ending. */
export function Trace({
  replay,
  position,
}: {
  readonly replay: Replay;
  readonly position: number;
}): JSX.Element {
  const { kind, steps, repeatsAt, ending } = replay;
  const rows = steps.length > MOST_ROWS ? ROWS_OF_A_LONG_RUN : steps.length;
  const first = Math.max(0, Math.min(position - 2, steps.length - rows));
  const later = steps.length - first - rows;
  const timing = (of: number): LiHTMLAttributes<HTMLLIElement> =>
    of === position ? { "aria-current": "step" } : { class: of > position ? "to-come" : undefined };
  const endingTone = ending.isRight ? "correct" : "problem";

  return (
    <ol class="trace" aria-label="Steps">
      {steps.length === 0 && kind !== "game" && <li class="aside">No looks</li>}
      {first > 0 && <li class="aside">{countOf(first, "earlier step")}</li>}
      {steps.slice(first, first + rows).map(({ tone, variables, sentence, printed }, row) => [
        first + row === repeatsAt && (
          <li key="repeat" class="aside repeat">
            From here it repeats
          </li>
        ),
        <li key={row} data-tone={tone} {...timing(first + row + 1)}>
          <span class="number">{first + row + 1}</span>
          {variables && <span class="variables">{variables}</span>}
          <span class="sentence">{sentence}</span>
          <Printed lines={printed} />
        </li>,
      ])}
      {later > 0 && <li class="aside">{countOf(later, "later step")}</li>}
      <li data-tone={endingTone} {...timing(steps.length + 1)}>
        <Badge tone={endingTone} />
        {ending.variables && <span class="variables">{ending.variables}</span>}
        <span class="sentence ending">{ending.sentence}</span>
        <Printed lines={ending.printed} />
      </li>
    </ol>
  );
}
