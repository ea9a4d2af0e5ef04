import { countOf, formatMean } from "../../format.ts";
import { type Line, line } from "../game.ts";
import type { TrialsEvent, TrialsTable } from "./types.ts";

export const prompts = {
  count: "Enter the number of trials ",
  again: "Do you want to run again? Y/YES/N/NO ==> ",
} as const;

export const requestAgain = "You must enter Y/YES/N or NO only";

/** The table is laid out as the assignment asks, with no commas in its numbers. */
const TABLE_WIDTH = 43;
const TABLE_DECIMALS = 4;

/** The table as one sentence, for a reader who cannot see it. */
export function announceTable({ trials, rows }: TrialsTable): string {
  const means = rows.map(({ name, mean }) => `${name} ${formatMean(mean)}`).join(", ");
  return `Mean guesses over ${countOf(trials, "trial")}: ${means}.`;
}

function tableRow(left: string, right: string): string {
  return left + right.padStart(TABLE_WIDTH - left.length);
}

export function describe(event: TrialsEvent): readonly Line[] {
  switch (event.kind) {
    case "table":
      return [
        line(tableRow("Method", "Guesses/Trial"), "heading"),
        line("=".repeat(TABLE_WIDTH)),
        ...event.rows.map(({ name, mean }) => line(tableRow(name, mean.toFixed(TABLE_DECIMALS)))),
      ];
    case "stopped":
      return [line("The run was stopped.")];
    case "refused":
      return [line(event.message, "problem")];
  }
}
