import type { Slip } from "@halve/core/check";

type Curve = (x: number) => number;

interface Changes {
  readonly middleOf?: (low: number, high: number) => number;
  readonly step?: number;
  readonly goesUp?: (height: number) => boolean;
  readonly isNearEnough?: (height: number) => boolean;
}

/** The solution, with one part changed. */
function variant({
  middleOf = (low, high) => (low + high) / 2,
  step = 0,
  goesUp = (height) => height < 0,
  isNearEnough,
}: Changes): Slip["search"] {
  return (f: Curve, min: number, max: number): number => {
    let [low, high] = [min, max];
    while (isNearEnough || high - low > 0.000001) {
      const mid = middleOf(low, high);
      const height = f(mid);
      if (isNearEnough?.(height)) return mid;
      if (goesUp(height)) low = mid + step;
      else high = mid - step;
    }
    return middleOf(low, high);
  };
}

export const slips: readonly Slip[] = [
  {
    search: variant({ isNearEnough: (height) => Math.abs(height) < 0.000001 }),
    cause:
      "It stops when f is near zero. A flat curve is near zero far from its root, so stop when the bounds are close.",
  },
  {
    search: variant({ middleOf: (low, high) => Math.floor((low + high) / 2) }),
    needsSameLooks: true,
    cause: "It rounds its midpoint down to a whole number. The root need not be whole.",
  },
  {
    search: variant({ step: 1 }),
    needsSameLooks: true,
    cause:
      "It moves a bound 1 past the midpoint, which can jump the root. Move it onto the midpoint.",
  },
  {
    search: variant({ goesUp: (height) => height > 0 }),
    cause: "It keeps the wrong half. Where f is below zero, the root lies to the right.",
  },
];
