import { formatCount } from "../format.ts";
import { limits } from "../limits.ts";
import type { Figures } from "../search/par.ts";
import { requireThat } from "../search/require.ts";
import type { Strategy } from "../search/strategy.ts";
import { stepByForm } from "./closed-forms.ts";

/** Up to here a good step's total over all secrets is exact in a double, so ties are true ties. */
const LARGEST_SEARCHED = 1e10;

function requireUpTo(name: string, value: number, most: number = limits.wholeNumber): void {
  const isAllowed = Number.isInteger(value) && 1 <= value && value <= most;
  requireThat(isAllowed, name, `a whole number from 1 to ${formatCount(most)}`, value);
}

/** By Ten with any step: climbs until it is too high, then comes down by one. */
export function stepBy(step: number): Strategy {
  requireUpTo("step", step);
  return (low, high) => Math.min(low + (step - 1), high);
}

/** The exact mean and worst of `stepBy(step)` on `size` numbers. */
export function stepByFigures(step: number, size: number): Figures {
  requireUpTo("step", step);
  requireUpTo("size", size);
  return stepByForm(step)(size);
}

/** The step with the lowest mean on `size` numbers. Of several, the smallest. */
export function bestStep(size: number): number {
  requireUpTo("size", size, LARGEST_SEARCHED);
  const meanOf = (step: number): number => stepByForm(step)(size).mean;
  // Past three square roots, coming down alone costs more than a whole game at the root.
  const longest = 3 * Math.sqrt(size);
  let best = 1;
  for (let step = 2; step <= longest; step++) {
    if (meanOf(step) < meanOf(best)) best = step;
  }
  return best;
}
