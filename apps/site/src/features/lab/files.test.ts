import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { strategyFile } from "./files.ts";

const HALVE = join(import.meta.dirname, "../../../../cli/bin/halve.js");

/** In each, the function that the lab finds counts up, and any other guesses the middle. */
const cells = [
  "function strategy(low) { return low; }\nshowCosts(strategy); showTree(strategy); show(1) // end",
  "const show = (low) => low;\nconst Strategy = show;",
  "export default (low) => low;",
  "export default function up(low) { return low; }\nconst strategy = (a, b) => (a + b) >> 1;",
  "export const middle = (a, b) => (a + b) >> 1;\nexport const strategy = (low) => low;",
  "module.exports = (low) => low;",
  "exports.upward = (low) => low;",
];

test("halve compare runs the function of a downloaded cell that the lab ran", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "halve-yours-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const names = cells.map((_, index) => `yours-${index}.ts`);
  for (const [index, code] of cells.entries()) {
    const file = strategyFile({ language: "javascript", code });
    writeFileSync(join(cwd, names[index]), await file.text());
  }
  const printed = execFileSync(process.execPath, [HALVE, "compare", ...names, "--json"], { cwd });
  const { strategies } = JSON.parse(String(printed));
  expect(strategies.map(({ exact }) => exact.mean)).toEqual(cells.map(() => 50.5));
}, 30_000);
