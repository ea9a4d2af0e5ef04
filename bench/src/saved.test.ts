import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { readRun } from "./saved.ts";
import { folderWith, VERSION_1 } from "./testing/bench.ts";

const text = readFileSync(VERSION_1, "utf8");

test.each([
  ["the oldest run", VERSION_1],
  ["the reference run", fileURLToPath(new URL("../results/reference.json", import.meta.url))],
])("%s, saved in version 1, opens with nothing lost", (_, path) => {
  expect(readRun(path)).toEqual(JSON.parse(readFileSync(path, "utf8")));
});

test("a run that Windows PowerShell saved as UTF-16 opens too", () => {
  const path = join(folderWith(), "run.json");
  writeFileSync(path, `\ufeff${text}`, "utf16le");
  expect(readRun(path)).toEqual(JSON.parse(text));
});

test.each([
  ["cut short", text.slice(0, 200), /damaged or not JSON/],
  ["foreign", '{"version":1}', /not a run saved by this benchmark/],
  ["null", "null", /not a run saved by this benchmark/],
  ["newer", text.replace('"version": 1', '"version": 2'), /newer format, version 2/],
  [
    "short of a field",
    text.replace("median", "middle"),
    "is damaged: games.0.nsPerGame.median is missing or wrong.",
  ],
  [
    "wrong in a field",
    text.replace(/"threads": \d+/, '"threads": 0'),
    "machine.threads is missing",
  ],
])("a file that is %s is refused with its cause", (_, content, cause) => {
  expect(() => readRun(join(folderWith({ "run.json": content }), "run.json"))).toThrow(cause);
});
