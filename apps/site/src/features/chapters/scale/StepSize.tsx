import { bestStep, formatCount, stepByFigures } from "@halve/core";
import type { JSX } from "preact";
import { wholeNumber } from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { numeral } from "../../../ui/figures/axis.ts";
import { type CurveSeries, GrowthCurve } from "../../../ui/figures/GrowthCurve.tsx";
import { stepsFor } from "./facts.ts";
import { StopSlider } from "./StopSlider.tsx";
import { powersOfTen, sizeParameter } from "./sizes.ts";

const sizes = powersOfTen(2, 6);
const schema = {
  parameters: {
    size: sizeParameter(100, sizes),
    step: wholeNumber("Step", 10, (step) => (step < 1 ? "A step is at least 1." : null)),
  },
};

function seriesFor(size: number, steps: readonly number[]): CurveSeries[] {
  const line = (id: string, name: string, guessesAt: (step: number) => number): CurveSeries => ({
    id,
    name,
    points: steps.map((step) => ({ x: step, y: guessesAt(step) })),
  });
  return [
    line("climb", "Climb", (step) => size / step / 2),
    line("descent", "Descent", (step) => step / 2),
    line("by-ten", "Total", (step) => stepByFigures(step, size).mean),
  ];
}

/** The mean for each step: a valley whose floor is where the climb and the descent cross. */
export function StepSize(): JSX.Element {
  const link = useLink(schema, "step");
  const { settings, change } = link;
  const { size } = settings;
  // A longer step plays the same games as one that spans the range.
  const step = Math.min(settings.step, size);
  const steps = stepsFor(size);
  const { mean } = stepByFigures(step, size);
  const best = bestStep(size);
  const verdict = step < best ? "Try a longer step." : "Try a shorter step.";
  const isBest = mean === stepByFigures(best, size).mean;

  return (
    <Demo title="The size of a step" link={link}>
      <StopSlider
        label="Numbers to search"
        stops={sizes}
        value={size}
        onChange={(size) => change({ size })}
      />
      <StopSlider label="Step" stops={steps} value={step} onChange={(step) => change({ step })} />
      <p aria-live="polite">
        Mean: <strong>{numeral(mean)}</strong>. {isBest ? "No step does better." : verdict}
      </p>
      <GrowthCurve
        series={seriesFor(size, steps)}
        caption={`What each step costs on 1 to ${formatCount(size)}. Climb and Descent are estimates`}
        xLabel="Step"
        yLabel="Mean guesses"
        xScale="log"
        yScale="log"
        marker={{ x: step, y: mean, text: `Step ${formatCount(step)}` }}
      />
    </Demo>
  );
}
