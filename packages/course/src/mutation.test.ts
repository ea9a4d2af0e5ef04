import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { markSearch } from "@halve/core/check";
import { mark } from "@halve/judge";
import { python } from "@halve/judge/testing";
import { expect, test } from "vitest";
import { exercises, runtime as javascript } from "./testing/judge.ts";
import { mutantsOf } from "./testing/mutants.ts";
import { labelOf } from "./testing/oracle.ts";
import { trialsOf } from "./testing/trials.ts";
import { unusual } from "./testing/unusual.ts";

const manual = readFileSync(new URL("../../../docs/checker.md", import.meta.url), "utf8");

/** To mark every mutant takes minutes, and Python is the slower. */
const takesAll = Boolean(process.env.THOROUGH);
const sample = takesAll ? null : 4;
const isTaken = (_, place: number) => takesAll || place % 3 === 0;

// These two are `search` with another starter, so their mutants would be the same.
const distinct = exercises.filter(({ id }) => !["mend-never-ends", "mend-skips-last"].includes(id));

// In Python a read past the end is always an error, so this one too is just like `search`.
const distinctInPython = distinct.filter(({ id }) => id !== "mend-out-of-range");

const otherStyles = {
  search: [unusual.search["half-open"], unusual.search["a last look with =="]],
  "first-true": [unusual["first-true"]["open at both ends"]],
};

const trialsFor = ({ kind, functionName }) => (kind === "search" ? trialsOf(functionName) : []);

/** A report takes time to write, and has no part in the verdict. */
function verdictOn(source: string, exercise, runtime) {
  if (exercise.kind === "strategy") return mark(exercise, runtime, { source }).verdict;
  const program = runtime.load(source, exercise.functionName);
  return "message" in program ? "wrong" : markSearch(program, exercise).verdict;
}

test.each(distinct)("the judge and an oracle agree on JavaScript mutants of $id", (exercise) => {
  const { id, code } = exercise;
  const trials = trialsFor(exercise);
  const counts = { wrong: 0, slow: 0, right: 0 };
  const solutions = [code.javascript.solution, ...(otherStyles[id] ?? [])];
  for (const source of solutions.flatMap(mutantsOf).filter(isTaken)) {
    const label = labelOf(source, exercise, trials);
    expect.soft(verdictOn(source, exercise, javascript), source).toBe(label);
    counts[label]++;
  }
  const { wrong, slow, right } = counts;
  expect(wrong).toBeGreaterThan(0);
  if (!takesAll) return;
  const row = `| \`${id}\` | ${wrong + slow + right} | ${wrong} | ${slow} | ${right} |`;
  expect(manual.includes(row), `docs/checker.md should have the row ${row}`).toBe(true);
});

test.each(distinctInPython)("they agree on Python mutants of $id", (exercise) => {
  const oracle = fileURLToPath(new URL("./testing/oracle.py", import.meta.url));
  const input = JSON.stringify({ ...exercise, trials: trialsFor(exercise), sample });
  const labelled = JSON.parse(execFileSync("python3", [oracle], { input, encoding: "utf8" }));
  expect(labelled.length).toBeGreaterThan(3);
  for (const [source, label] of labelled) {
    expect.soft(verdictOn(source, exercise, python), source).toBe(label);
  }
});
