import type { Replay } from "@halve/judge";
import type { CSSProperties, JSX } from "preact";
import "./curve.css";

interface Props {
  readonly replay: Replay;
  readonly position: number;
}

/** A rising function, with the numbers that it was asked about and the stretch between the bounds. */
export function Curve({ replay, position }: Props): JSX.Element {
  const { range, boxes, steps, answers } = replay;
  const heights = new Map(
    boxes.flatMap(({ index, text }) => (text ? [[index, Number(text)]] : [])),
  );
  const [lowest, highest] = [Math.min(0, ...heights.values()), Math.max(0, ...heights.values())];
  const across = (x: number): number =>
    Math.max(0, Math.min(100, (100 * (x - range.min)) / (range.max - range.min || 1)));
  const down = (height: number): number => (100 * (highest - height)) / (highest - lowest || 1);
  const placeOf = (x: number, height: number): CSSProperties => ({
    left: `${across(x)}%`,
    top: `${down(height)}%`,
  });
  const taken = steps.slice(0, position);
  const left = taken.at(-1)?.left ?? range;

  return (
    <div class="curve" role="img" aria-label={`The curve of f from ${range.min} to ${range.max}`}>
      <div class="area">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <rect
            x={across(left.min)}
            width={Math.max(0, across(left.max) - across(left.min))}
            height="100"
          />
          <path class="zero" d={`M0 ${down(0)}H100`} />
          <polyline
            points={[...heights].map(([x, height]) => [across(x), down(height)]).join(" ")}
          />
        </svg>
        {taken.map(
          ({ look, tone }, at) =>
            look !== null && (
              <i key={at} data-tone={tone} style={placeOf(look, heights.get(look) ?? 0)} />
            ),
        )}
        {answers && position > steps.length && <i class="root" style={placeOf(answers.min, 0)} />}
      </div>
      <span>{range.min}</span>
      <span>{range.max}</span>
    </div>
  );
}
