import { limits } from "../../limits.ts";
import type { Rng } from "../../rng/rng.ts";
import type { Range } from "../../search/range.ts";

/** Stands in for "1 and up": it ends only where JavaScript stops counting exactly. */
export const openRange: Range = {
  // In the usual order, a max this large would make V8 store the ends of every range as doubles,
  // and merely loading this file would slow all simulations severalfold.
  max: limits.wholeNumber,
  min: 1,
};

/** Any smaller secret would be found by counting up. */
const SMALLEST_SECRET = 32;

/** Two times in three the secret's scale doubles again, so large ones are rare but possible. */
export function drawOpenSecret(rng: Rng): number {
  let least = SMALLEST_SECRET;
  while (2 * least <= openRange.max && rng.int(1, 3) > 1) least *= 2;
  return rng.int(least, 2 * least - 1);
}

/** Whether no guess has been too high yet, given the numbers that are left. */
export function isOpenEnded(left: Range): boolean {
  return left.max === openRange.max;
}
