import { type Comparison, comparisonTable } from "@halve/core";
import { csvOptions } from "@halve/core/analysis";

export async function comparisonCsv(comparison: Comparison): Promise<string> {
  // Imported here, so that no other command waits for it to load.
  const { default: papa } = await import("papaparse");
  return `${papa.unparse(comparisonTable(comparison), csvOptions)}\n`;
}
