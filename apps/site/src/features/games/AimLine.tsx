import { formatCount, type Range } from "@halve/core";
import type { TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import type { Aim } from "../../ui/controls/use-aim.ts";
import { numberAt, percent, startOf } from "../../ui/figures/axis.ts";
import { NumberLine, type NumberLineProps } from "../../ui/figures/NumberLine.tsx";
import "./games.css";

/** What a guess would do, as the line shows it and as it is said. */
export type AimPreview = Pick<NumberLineProps, "lit" | "caption" | "ends"> & {
  readonly description: string;
};

interface Props extends NumberLineProps {
  readonly aim: Aim;
  /** By default the two pieces that the guess would leave. */
  readonly preview?: (value: number, within: Range) => AimPreview;
}

type Pointing = TargetedPointerEvent<HTMLDivElement>;

function twoPieces(value: number, { min, max }: Range): AimPreview {
  const below = `${formatCount(value - min)} below`;
  const above = `${formatCount(max - value)} above`;
  return { ends: [below, above], description: `It leaves ${below} or ${above}.` };
}

/** A number line that is tapped or dragged on to aim. A keyboard has the form's field instead. */
export function AimLine({ aim, preview = twoPieces, ...line }: Props): JSX.Element {
  const { range } = line;
  const { target, within } = aim;
  const start = useRef<Pointing | null>(null);

  const point = ({ currentTarget, clientX, pointerType }: Pointing): void => {
    if (within === null || start.current === null) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const value = numberAt(clientX - left, width, range, within);
    aim.set({ value, isByTouch: pointerType !== "mouse" });
  };
  const press = (event: Pointing): void => {
    if (within === null || event.button !== 0) return;
    // The form takes the focus, which the press would otherwise take away again.
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    start.current = event;
    // A finger may be about to scroll, so it aims once it lifts or moves sideways.
    if (event.pointerType === "mouse") point(event);
  };
  const drag = (event: Pointing): void => {
    const { clientX, clientY } = start.current ?? event;
    if (Math.abs(event.clientX - clientX) > Math.abs(event.clientY - clientY)) point(event);
  };

  const shown = target && within && preview(target.value, within);
  const isUntouched = within !== null && !line.steps?.length;
  const said = shown && `Aiming at ${target.value}. ${shown.description}`;

  return (
    <div
      class="aim-line"
      data-open={within !== null}
      data-untouched={isUntouched && !shown}
      data-split={Boolean(shown?.ends)}
      style={{
        "--aim-from": target ? percent(startOf(target.value, range)) : undefined,
        "--aim-to": target ? percent(startOf(target.value + 1, range)) : undefined,
      }}
      onPointerDown={press}
      onPointerMove={drag}
      onPointerUp={point}
      onLostPointerCapture={() => {
        start.current = null;
      }}
    >
      {shown ? (
        <NumberLine
          {...line}
          caption=""
          {...shown}
          pin={{ value: target.value, tone: "plain", text: `${target.value}?` }}
        />
      ) : (
        <NumberLine {...line} caption={isUntouched ? "tap to aim" : line.caption} />
      )}
      <span class="visually-hidden" aria-live="polite">
        {said}
      </span>
    </div>
  );
}
