import { markSearch, plainSubject } from "@halve/core/check";
import { replayTyped } from "@halve/judge";
import { JAVASCRIPT, python } from "@halve/judge/testing";
import { describe, expect, test } from "vitest";
import { exercise, exercises, helpersFor, runtime as javascript } from "./testing/judge.ts";
import { unusual } from "./testing/unusual.ts";
import { unusualPython } from "./testing/unusual-python.ts";
import { wordedIn } from "./wording.ts";

describe.each([
  { runtime: javascript, styles: unusual, language: javascript.language },
  { runtime: python, styles: unusualPython, language: python.language },
])("in $language", ({ runtime, styles, language }) => {
  const { judge } = helpersFor(runtime);

  describe.each(exercises)("$id", (each) => {
    const { starter, solution } = each.code[language];

    test("its starter does not pass, and is told so in its own language", () => {
      const report = judge(each.id, starter);
      expect(report.verdict).not.toBe("right");
      if (language === "python") expect(report.text).not.toMatch(JAVASCRIPT);
    });

    test("its solution passes with no warning, on an input that can be typed again", () => {
      const { verdict, warnings, replay, text } = judge(each.id, solution);
      expect({ verdict, warnings }).toEqual({ verdict: "right", warnings: [] });
      expect(text).not.toContain("Sampled");
      const texts = replay.fields.map(({ text }) => text);
      expect(replay.steps.length).toBeGreaterThan(2);
      expect(replayTyped(each, runtime, solution, texts)).toEqual({ ok: true, value: replay });
    });
  });

  const rightOnes = Object.entries(styles).flatMap(([id, sources]) =>
    Object.entries(sources).map(([style, source]) => ({ id, style, source })),
  );

  test.each(rightOnes)("$id is right when written with $style", ({ id, source }) => {
    const { verdict, text } = judge(id, source);
    expect(verdict, text).toBe("right");
    // Python's own `len` cannot count the largest array.
    if (language === "python") expect(text).not.toContain("4,000,000,000");
  });
});

test.each(exercises)(
  "the Python wording of $id holds no JavaScript",
  ({ statement, hints, slips, practice }) => {
    const worded = [
      statement,
      ...hints,
      ...(practice ? [practice.worked, practice.invariant, practice.idea] : []),
    ]
      .map((wording) => wordedIn("python", wording))
      .join("\n");
    expect(worded).not.toMatch(JAVASCRIPT);
    expect(worded).not.toMatch(/`sorted|\barray|[a-z][A-Z]\w*\(/);
    for (const { cause } of slips ?? []) expect(cause).not.toMatch(JAVASCRIPT);
  },
);

test("each exercise has its own place in the list", () => {
  expect(new Set(exercises.map(({ order }) => order)).size).toBe(exercises.length);
});

const slips = exercises
  .filter(({ practice }) => practice)
  .flatMap(({ id, slips }) => slips.map((slip) => ({ id, ...slip })));

test.each(slips)("a slip of $id is wrong, and told: $cause", ({ id, search, cause }) => {
  expect(markSearch(plainSubject(search), exercise(id)).failure?.cause).toBe(cause);
});
