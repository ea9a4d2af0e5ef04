import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { scratchFolder } from "../testing/files.ts";
import { halveOnTerminal } from "../testing/halve.ts";
import { halveInProcess } from "../testing/in-process.ts";

const unrounded = scratchFolder().write("half.js", "export default (a, b) => (a + b) / 2;");

const longestLine = (text: string) => Math.max(...text.split("\n").map(({ length }) => length));

test.each([
  ["a report", `check ${unrounded}`],
  ["an error", "trace binry 4"],
  ["a refused option", "number --max 1.000"],
])("%s breaks between words on a terminal, and stays whole in a pipe", async (_, words) => {
  const { stdout, stderr } = await halveInProcess(words);
  const piped = stdout + stderr;
  const shown = halveOnTerminal(words, 60, { NO_COLOR: "1" });
  expect(longestLine(piped)).toBeGreaterThan(80);
  expect(longestLine(shown)).toBeLessThanOrEqual(60);
  expect(shown.split(/\s/)).toEqual(piped.split(/\s/));
});

test("a terminal gets colour, unless NO_COLOR is set", () => {
  const words = "trace binary 62";
  const coloured = halveOnTerminal(words, 80);
  const plain = halveOnTerminal(words, 80, { NO_COLOR: "1" });
  expect(coloured).not.toBe(plain);
  expect(stripVTControlCharacters(coloured)).toBe(plain);
});
