import type { Range } from "@halve/core";
import { type Case, type Contract, contracts, only, type TestRow } from "@halve/core/check";
import { testForm } from "../../forms.ts";

export function trueUpTo(range: Range, turnsAt: number): TestRow {
  return {
    kind: "test",
    range,
    turnsAt,
    formula: `n <= ${turnsAt}`,
    at: (number) => number <= turnsAt,
  };
}

function caseOf(range: Range, turnsAt: number): Case {
  const row = trueUpTo(range, turnsAt);
  return {
    row,
    values: [range.min, range.max, row],
    expected: only(Math.min(Math.max(turnsAt, range.min - 1), range.max)),
    verdictAt: (number) => (row.at(number) ? "low" : "high"),
  };
}

/** The cases of the first true, with each test turned round. */
function turned(tier: () => Iterable<Case>): () => Case[] {
  return () => Array.from(tier(), ({ row, expected }) => caseOf(row.range, expected.min - 1));
}

const { cases, mostLooks } = contracts.firstTrue;

export const contract: Contract = {
  cases: {
    small: turned(cases.small),
    large: turned(cases.large),
    vast: turned(cases.vast),
    overflowing: turned(cases.overflowing),
  },
  mostLooks,
};

export const form = testForm("true up to", caseOf, [10, 20, 13]);
