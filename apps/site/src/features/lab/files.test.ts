import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { strategyFile } from "./files.ts";

/** In each, the function that the lab finds counts up, and any other guesses the middle. */
const cells = [
  [
    "function strategy(low) { return low; }\nshowCosts(strategy); showTree(strategy); show(1) // end",
    "strategy",
  ],
  ["const show = (low) => low;\nconst My_Strategy = show;", "My_Strategy"],
  ["export default (low) => low;", null],
  [
    "export default function middle(a, b) { return (a + b) >> 1; }\nconst strategy = (low) => middle(low, low);",
    "strategy",
  ],
  ["export default (a, b) => (a + b) >> 1;\nexport const strategy = (low) => low;", "strategy"],
  ["module.exports = (low) => low;", null],
  ["exports.upward = (low) => low;", "upward"],
];

test.each(cells)(
  "a downloaded cell exports the function that the lab ran: %j",
  async (code, functionName) => {
    const cwd = mkdtempSync(join(tmpdir(), "halve-yours-"));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    writeFileSync(
      join(cwd, "yours.mjs"),
      await strategyFile({ language: "javascript", code, functionName }).text(),
    );
    const script = 'import strategy from "./yours.mjs"; console.log(String(strategy(1, 9)));';
    const args = ["--input-type=module", "--eval", script];
    expect(execFileSync(process.execPath, args, { cwd, encoding: "utf8" })).toBe("1\n");
  },
);
