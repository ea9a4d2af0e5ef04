import { expect, test } from "vitest";
import { checkCommand } from "../commands/check.ts";
import { type CheckCommand, placesOnUnix, placesOnWindows } from "./command-line.ts";

test.each([
  ["python3 guess.py", "", "python3 guess.py", {}],
  ["-- python3 guess.py", "", "python3 guess.py", {}],
  ["--min -5 --json ./guess --max 3 -h", "", "./guess --max 3 -h", { min: -5, max: 100 }],
  ["--max=9 cargo run -- --json", "", "cargo run -- --json", { max: 9 }],
  ["--max 9 -- ./guess.py", "", "./guess.py", { max: 9 }],
  ["mine.ts --max 9", "mine.ts", "", { max: 9 }],
  ["--json MINE.PY --limit 7", "MINE.PY", "", { json: true, limit: 7 }],
  ["--exercise search notes.txt --json", "notes.txt", "", { exercise: "search", json: true }],
  ["mine.mjs --exercise=search", "mine.mjs", "", { exercise: "search" }],
])("halve check %s", (typed, file, program, options) => {
  const command = checkCommand() as CheckCommand;
  const { operands, unknown } = command.parseOptions(typed.split(" "));
  expect([operands.join(" "), command.programWords.join(" "), unknown]).toEqual([
    file,
    program,
    [],
  ]);
  expect(command.opts()).toMatchObject(options);
});

test.each([
  ["npx", ["npx.EXE", "npx.CMD", "C:\\My Tools\\npx.EXE", "C:\\My Tools\\npx.CMD"]],
  [".\\guess", ["guess.EXE", "guess.CMD"]],
  ["D:/class/guess.bat", ["", ".EXE", ".CMD"].map((ending) => `D:\\class\\guess.bat${ending}`)],
])("Windows looks for %s under each ending", (name, places) => {
  expect(placesOnWindows(name, { PATH: '"C:\\My Tools"', PATHEXT: ".EXE;.CMD;" })).toEqual(places);
});

test("other systems search PATH only for a bare name", () => {
  expect(placesOnUnix("sh", { PATH: "/a:/b" })).toEqual(["/a/sh", "/b/sh"]);
  expect(placesOnUnix("./sh", { PATH: "/a:/b" })).toEqual(["./sh"]);
});
