import { type Case, only, type Slip } from "@halve/core/check";
import { tiersOf } from "../../cases.ts";
import { defineSearch } from "../../exercise.ts";
import { formOf, LOW_ABOVE_HIGH, numberInput } from "../../forms.ts";

const TOLERANCE = 0.000001;
/** What the subtraction that measures an answer's distance may itself be out by. */
const ROUNDING = 1e-12;
/** No floating-point number can be halved more often than this. */
const MOST_HALVINGS = 1100;

/** Its zero is known without any search. */
interface Curve {
  readonly formula: string;
  readonly zero: number;
  at(x: number): number;
}

const minus = (number: number): string => (number < 0 ? `+ ${-number}` : `- ${number}`);

function cubic(cube: number): Curve {
  return { formula: `x ** 3 ${minus(cube)}`, zero: Math.cbrt(cube), at: (x) => x ** 3 - cube };
}

function straight(zero: number): Curve {
  return { formula: `x ${minus(zero)}`, zero, at: (x) => x - zero };
}

/** No floating-point number is exactly its zero. */
const SQUARE: Curve = { formula: "x * x - 2", zero: Math.SQRT2, at: (x) => x * x - 2 };

function flat(zero: number): Curve {
  return { formula: `(x ${minus(zero)}) ** 3 / 1000`, zero, at: (x) => (x - zero) ** 3 / 1000 };
}

function caseOf(min: number, max: number, { formula, zero, at }: Curve): Case {
  const row = { kind: "curve", range: { min, max }, formula, at } as const;
  const accepts = (value: unknown): boolean =>
    typeof value === "number" && Math.abs(value - zero) <= TOLERANCE + ROUNDING;
  return {
    row,
    values: [row, min, max],
    expected: only(zero),
    answer: { text: `${Number(zero.toFixed(7))}, give or take 0.000001`, accepts },
    size: (max - min) / TOLERANCE,
  };
}

interface Changes {
  readonly middleOf?: (low: number, high: number) => number;
  readonly step?: number;
  readonly goesUp?: (height: number) => boolean;
  readonly isNearEnough?: (height: number) => boolean;
}

/** Makes a slip: the solution, with one part changed. */
function variant({
  middleOf = (low, high) => (low + high) / 2,
  step = 0,
  goesUp = (height) => height < 0,
  isNearEnough,
}: Changes): Slip["search"] {
  return (f: Curve["at"], min: number, max: number): number => {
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

export default defineSearch<[f: Curve["at"], low: number, high: number]>({
  title: "Where a curve crosses zero",
  order: 130,
  statement:
    "`f(x)` rises as `x` does, and is zero somewhere from `low` to `high`. Return a number " +
    "within 0.000001 of that place. It need not be whole. Ask `f` only about numbers in that " +
    "range, which may be billions wide.",
  hints: [
    "If `f(mid)` is below zero, on which side of `mid` does it cross?",
    "These are not whole numbers, so do not round, and do not add or take away 1. A bound " +
      "moves onto `mid` itself.",
    "`f(mid)` may never be exactly zero, and a flat curve is near zero far from its root. " +
      "Stop when `low` and `high` are close.",
  ],
  practice: {
    group: "test",
    worked: "The curve is below zero at 0 and above it at 4. It crosses at the cube root of 20.",
    invariant: "The curve crosses zero somewhere from `low` to `high`.",
    idea:
      "On real numbers the bounds never cross, so stop on their distance. This is called " +
      "bisection, and every ten turns give three more digits.",
  },
  functionName: "root",
  contract: {
    cases: tiersOf({
      small: () => [
        caseOf(1, 2, SQUARE),
        ...[3, 5, 7].map((cube) => caseOf(1, 2, cubic(cube))),
        ...[0, 0.3, 0.5, 1].map((zero) => caseOf(0, 1, straight(zero))),
        ...[-20, -3, 0, 11, 50].map((cube) => caseOf(-3, 4, cubic(cube))),
        ...[-7.7, -5.1].map((zero) => caseOf(-8, -5, straight(zero))),
        ...[10.9, 12.3].map((zero) => caseOf(10, 13, flat(zero))),
        // Even code that creeps along must finish these.
        caseOf(0, 0.001, straight(0.0007)),
        caseOf(1.442246, 1.442253, cubic(3)),
        caseOf(5, 5, straight(5)),
      ],
      // Far from 0, floating-point numbers lie too far apart for code that wants many digits.
      large: () => [0.001, 777.7777].map((zero) => caseOf(0, 1000, flat(zero))),
      vast: () => [-987.654, 0.4, 123.456].map((zero) => caseOf(-1e9, 1e9, flat(zero))),
    }),
    mostLooks: () => MOST_HALVINGS,
    wording: {
      tried: "steep and flat curves over small ranges",
      work: (calls) => `It needed up to ${calls} calls of f.`,
    },
  },
  form: formOf({
    inputs: [numberInput("low"), numberInput("high"), numberInput("cube root of")],
    example: [0, 4, 20],
    caseOf: (low, high, cube) => caseOf(low, high, cubic(cube)),
    problemOf(low, high, cube): string | null {
      if (low > high) return LOW_ABOVE_HIGH;
      const isInRange = low ** 3 <= cube && cube <= high ** 3;
      return isInRange ? null : `The cube root of ${cube} is not between ${low} and ${high}.`;
    },
    valuesOf({ row, expected }): number[] | null {
      const cube = Math.round(expected.min ** 3);
      const isCubic = row.kind === "curve" && row.formula === cubic(cube).formula;
      return isCubic ? [row.range.min, row.range.max, cube] : null;
    },
  }),
  slips: [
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
  ],
});
