import type { Slip } from "@halve/core/check";
import { grid } from "./solution.js";

type Rows = readonly (readonly number[])[];

export const slips: readonly Slip[] = [
  {
    search: (rows: Rows, target: number) => grid(rows, target).reverse(),
    cause: "It returns the column first. Return [row, column].",
  },
  {
    search: (rows: Rows, target: number) => rows.flat().indexOf(target),
    cause: "It returns the place in reading order. Turn that into [row, column].",
  },
  {
    search: (rows: Rows, target: number) =>
      rows.flat().includes(target) ? grid(rows, target) : -1,
    cause: "It returns -1 when the target is absent. Return [-1, -1].",
  },
];
