import { bestTotal, type Figures, par } from "../search/par.ts";

/** A strategy's exact figures for a range of `size` numbers, by formula. */
export type ClosedForm = (size: number) => Figures;

const EULER_GAMMA = 0.5772156649015329;
/** From here on, the series for a harmonic number is as close as a double can hold. */
const SERIES_FROM = 1000;

/** 1 + 1/2 + ... + 1/count. */
function harmonic(count: number): number {
  if (count >= SERIES_FROM) {
    const correction = 1 / (2 * count) - 1 / (12 * count ** 2) + 1 / (120 * count ** 4);
    return Math.log(count) + EULER_GAMMA + correction;
  }
  let sum = 0;
  for (let term = count; term > 0; term--) sum += 1 / term;
  return sum;
}

/** 1 + 2 + ... + count. */
function triangle(count: number): number {
  return (count * (count + 1)) / 2;
}

export const bruteForceForm: ClosedForm = (size) => ({ mean: (size + 1) / 2, worst: size });

/** The mean depth of a random search tree (OEIS A063090). At worst it creeps along one by one. */
export const randomForm: ClosedForm = (size) => ({
  mean: 2 * (1 + 1 / size) * harmonic(size) - 3,
  worst: size,
});

/** A secret costs one guess for each full step below it, plus its place counted down from the top. */
export function stepByForm(step: number): ClosedForm {
  return (size) => {
    const rest = size % step;
    const steps = (size - rest) / step;
    const inFullSteps = step * triangle(steps - 1) + steps * triangle(step);
    const inRest = rest * steps + triangle(rest);
    return { mean: (inFullSteps + inRest) / size, worst: steps > 0 ? steps + step - 1 : rest };
  };
}

/** Each leap is one guess, and the numbers that it skips are then searched by halving. */
export const gallopingForm: ClosedForm = (size) => {
  let total = 0n;
  let worst = 0;
  for (let leaps = 1, passed = 0; passed < size; leaps++) {
    const skipped = Math.min(passed, size - passed - 1);
    total += BigInt(leaps) * BigInt(skipped + 1) + bestTotal(skipped);
    worst = Math.max(worst, leaps + par(skipped));
    passed += skipped + 1;
  }
  return { mean: Number(total) / size, worst };
};
