import { execFileSync } from "node:child_process";
import { createRng, unevenArray } from "@halve/core";
import { loadExercise } from "@halve/course";
import { search } from "@halve/course/exercises/search/solution.js";
import { expect, test } from "vitest";
import { momentsOf, type Search } from "./moments.ts";
import { runningLines } from "./running-lines.ts";

const { code } = await loadExercise("search");

/** Sorted, with duplicates, and unsorted, for targets present, between and beyond. */
const searches: Search[] = [...Array(21).keys()].flatMap((length) => {
  const rng = createRng(length);
  const sorted = unevenArray(length, rng);
  const arrays = [sorted, sorted.map((item) => item >> 4), sorted.map(() => rng.int(-9, 9))];
  return arrays.flatMap((items) =>
    [-50, ...items, ...items.map((item) => item + 1)].map((target) => ({ items, target })),
  );
});

const shown = searches.map((each) => {
  const moments = momentsOf(each);
  const looks = moments.filter(({ action }) => action === "look").map(({ mid }) => mid);
  return { looks, result: moments.at(-1)?.mid ?? -1 };
});

const WATCH_PYTHON = `
import json, sys
${code.python.solution}

class Watched(list):
    def __getitem__(self, index):
        if index not in looks:
            looks.append(index)
        return super().__getitem__(index)

runs = []
for case in json.load(sys.stdin):
    looks = []
    runs.append({"result": search(Watched(case["items"]), case["target"]), "looks": looks})
json.dump(runs, sys.stdout)
`;

test("the stepper shows the looks and the result of the JavaScript listing", () => {
  const runs = searches.map(({ items, target }) => {
    const looks: number[] = [];
    const watched = new Proxy([...items], {
      get(array, key) {
        if (key !== "length") looks.push(Number(key));
        return Reflect.get(array, key);
      },
    });
    return { result: search(watched, target), looks };
  });
  expect(runs).toEqual(shown);
});

test("the stepper shows the looks and the result of the Python listing", () => {
  const output = execFileSync("python3", ["-B", "-c", WATCH_PYTHON], {
    input: JSON.stringify(searches),
    encoding: "utf8",
  });
  expect(JSON.parse(output)).toEqual(shown);
});

test.each(["javascript", "python"])("every statement in %s is lit by one action", (name) => {
  const source = code[name].solution;
  const statements = source
    .split("\n")
    .flatMap((line, index) => (/^ +\w/.test(line) ? [index + 1] : []));
  const lines = Object.values(runningLines(source));
  expect(lines.flat()).toEqual(statements);
  expect(lines).not.toContainEqual([]);
});
