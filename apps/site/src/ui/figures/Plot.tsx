import type { ComponentChildren } from "preact";
import { type Axis, extentOf, percent } from "./axis.ts";
import { linePath, type Spot } from "./paths.ts";
import "./plot.css";

export interface PlotProps {
  readonly x: Axis;
  readonly y: Axis;
  readonly xLabel: string;
  readonly yLabel: string;
  /** In rem. */
  readonly height: number;
  /** SVG marks. The canvas stretches to fit, so text belongs in `children`. */
  readonly marks: ComponentChildren;
  /** A column to the right of the plot. */
  readonly margin?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The style that puts an HTML label at a spot. */
export function placeAt([x, y]: Spot): Record<string, string> {
  return { "--x": percent(x), "--y": percent(y) };
}

/** The width of the longest text, as a CSS length. */
export function widthOf(texts: readonly string[]): string {
  return `${extentOf(texts.map(({ length }) => length)).max}ch`;
}

export function Canvas({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {children}
    </svg>
  );
}

/** Two axes around a canvas. Every position is a percentage, so nothing is ever measured. */
export function Plot(props: PlotProps): JSX.Element {
  const { x, y } = props;
  const rules = y.ticks.map(({ value }) =>
    linePath([
      [0, y.at(value)],
      [1, y.at(value)],
    ]),
  );
  return (
    <div class="plot" style={{ "--height": `${props.height}rem` }}>
      <div class="y-label">{props.yLabel}</div>
      <div class="y-ticks" style={{ width: widthOf(y.ticks.map(({ text }) => text)) }}>
        {y.ticks.map(({ value, text }, index) => (
          <span key={`${index} ${value}`} style={placeAt([0, y.at(value)])}>
            {text}
          </span>
        ))}
      </div>
      <div class="area">
        <Canvas>
          <path class="rules" d={rules.join("")} />
          {props.marks}
        </Canvas>
        {props.children}
      </div>
      {props.margin}
      <div class="x-ticks">
        {x.ticks.map(({ value, text }) => (
          <span key={text} class={text.length > 5 ? "long" : ""} style={placeAt([x.at(value), 0])}>
            <span>{text}</span>
          </span>
        ))}
      </div>
      <div class="x-label">{props.xLabel}</div>
    </div>
  );
}

/** Points at a spot, from a flag like the number line's. */
export function Callout({
  spot,
  text,
}: {
  readonly spot: Spot;
  readonly text: string;
}): JSX.Element {
  return (
    <span key={`${spot}`} class="callout" style={placeAt(spot)}>
      <span>{text}</span>
    </span>
  );
}
