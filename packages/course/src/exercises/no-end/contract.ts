import { type Case, type Contract, firstTrueCase, searchSizes } from "@halve/core/check";
import { noCases, upTo } from "../../cases.ts";
import { formOf, numberInput } from "../../forms.ts";

const BITS = 40;
const EVERY_ANSWER_TO = 40;
const LARGEST = 2 ** BITS - 1;

function caseOf(first: number): Case {
  const { row, expected } = firstTrueCase({ min: 1, max: Infinity }, first);
  return { row, values: [row], expected, size: first };
}

const { small, large } = searchSizes;

export const contract: Contract = {
  cases: {
    small: () => upTo(1, small).map(caseOf),
    large: () => [...upTo(small + 1, EVERY_ANSWER_TO), large, 1023, 1024, 1025].map(caseOf),
    vast: () => [1e6, 2 ** 31 + 1, 2 ** 32 + 1, 987_654_321_987, LARGEST].map(caseOf),
    overflowing: noCases,
  },
  // Enough to halve from the largest answer or far above it, with no doubling.
  mostLooks: () => 3 * BITS,
  wording: {
    tried: `every answer up to ${EVERY_ANSWER_TO}`,
    work: (tests, first) => `To find ${first} it needed ${tests} tests.`,
  },
};

export const form = formOf({
  inputs: [numberInput("true from", { min: 1, max: LARGEST })],
  example: [22],
  caseOf,
  valuesOf: ({ expected }) => [expected.min],
});
