import { countOf, defaultRange, formatCount } from "@halve/core";
import { optimalLabel } from "@halve/core/analysis";
import { yourFileNames, yours } from "../yours/yours.ts";
import { labSchema } from "./settings.ts";
import { WEIGHTS_FILE, weightingNames } from "./weighting.ts";
import type { LabRun } from "./with-yours.ts";

export function titleOf({ comparison, weighting = "even" }: LabRun): string {
  const { range, trials, seed } = comparison;
  const picks = weighting === "even" ? "" : `, ${weightingNames[weighting].toLowerCase()}`;
  const method = trials === null ? "exact figures" : `${countOf(trials, "trial")}, seed ${seed}`;
  return `${formatCount(range.min)} to ${formatCount(range.max)}${picks}: ${method}`;
}

/** The command that prints this comparison. It leaves out what the command assumes. */
export function commandFor({ comparison, yourCode }: LabRun): string {
  const { range, trials, seed, weights } = comparison;
  const { min, max } = range;
  const strategies = comparison.strategies.map(({ id }) =>
    id === yours.id && yourCode ? yourFileNames[yourCode.language] : id,
  );
  if (strategies.at(-1) === optimalLabel.id) strategies.pop();
  const { write, fallback } = labSchema.parameters.strategies;
  return [
    "halve compare",
    ...(write(strategies) === write(fallback) ? [] : strategies),
    ...(min === defaultRange.min ? [] : [`--min ${min}`]),
    ...(max === defaultRange.max ? [] : [`--max ${max}`]),
    ...(weights ? [`--weights ${WEIGHTS_FILE}`] : []),
    ...(trials === null ? [] : [`--trials ${trials}`]),
    `--seed ${seed}`,
  ].join(" ");
}
