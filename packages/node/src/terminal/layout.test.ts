import * as fc from "fast-check";
import { expect, test } from "vitest";
import { layOutTable, wrap } from "./layout.ts";

test("a label too long for the page gets its own line", () => {
  const long = "x".repeat(78);
  const rows = [
    ["ab", "1"],
    [long, "22"],
  ];
  expect(layOutTable(rows)).toEqual(["ab   1", long, "    22"]);
});

test("wrapping keeps every word whole and in order, on lines that fit", async () => {
  const words = fc.array(fc.stringMatching(/^[a-z,.-]{1,10}$/), { minLength: 1, size: "medium" });
  const property = fc.property(words, fc.integer({ min: 10, max: 80 }), (words, width) => {
    const lines = wrap(words.join(" "), width);
    expect(lines.join(" ")).toBe(words.join(" "));
    expect(lines.filter(({ length }) => length > width)).toEqual([]);
  });
  await fc.assert(property, { seed: 1 });
});

test("each line keeps its indent, and one that fits keeps its spacing", () => {
  expect(wrap("a   b \n  one two three", 9)).toEqual(["a   b ", "  one two", "  three"]);
});
