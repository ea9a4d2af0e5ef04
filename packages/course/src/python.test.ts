import { replayTyped } from "@halve/judge";
import { JAVASCRIPT, python } from "@halve/judge/testing";
import { expect, test } from "vitest";
import { exercise, helpersFor } from "./testing/judge.ts";

const { judge, changed } = helpersFor(python);
const typed = (source, ...texts) => replayTyped(exercise("search"), python, source, texts).value;
const searchThat = (body) => `def search(items, target):\n    ${body}`;

test.each([
  ["search", ["// 2", "/ 2"], /Divide with \/\//],
  ["search", ["< target", "> target"], /keeps the wrong half/],
  ["search", ["items[mid] <", "mid <"], /index with the target/],
  ["search", ["return mid", "return items[mid]"], /returns the item/],
  ["search", ["return mid", "return True"], /not True or False/],
  ["search", ["return mid", "return (mid,)"], /one number/],
  ["search", ["return -1", "print(-1)"], /printing an answer does not return it/],
  ["search", ["low <= high", "low < high"], /skips the last candidate/],
  ["search", ["low = 0", "low = 1"], /Indices start at 0/],
  ["search", ["low = 0", "items.append(target); low = 0"], /changes the list/],
  ["search", ["high = mid - 1", "high = mid"], /comes back to low = 0, high = 0/],
  ["lower-bound", [">=", ">"], /upper bound/],
  ["first-true", ["// 2", "/ 2"], /Divide with \/\//],
  ["first-true", ["test(mid)", "test"], /never calls test/],
  ["strategy", ["// 2", "/ 2"], /Divide with \/\//],
  ["strategy", ["low + distance // 2", "str(low)"], /Return an int/],
])("in %s, the change %j has the cause %s", (id, change, cause) => {
  const { failure, text } = judge(id, changed(id, change));
  expect(failure.cause).toMatch(cause);
  expect(text).not.toMatch(JAVASCRIPT);
  expect(text).not.toContain("array");
});

test("the judge says list, and leaves the learner's own words alone", () => {
  const textOf = (body) => judge("search", searchThat(body)).text;
  expect(judge("search", changed("search")).text).toMatch(/every list/);
  expect(typed(searchThat("items.clear(); return 0"), "4", "4").ending.sentence).toMatch(
    /the list/,
  );
  expect(textOf("return array")).toContain("name 'array' is not defined");
  expect(textOf("raise ValueError('an empty array')")).toContain("an empty array");
  expect(textOf("return 'not in the array'")).toContain("'not in the array'");
});

test("a call is written as Python would write it", () => {
  const anyTrue = changed("first-true", ["high = mid - 1", "return mid"]);
  expect(judge("first-true", anyTrue).failure).toMatchObject({
    input: "first_true(0, 2, lambda n: n >= 0)",
    cause: expect.stringContaining("stops at any true"),
  });
});

test("an index of -1 that brings a wrong answer is named", () => {
  const stepBack = "if items and items[low - 1] >= target:\n        low -= 1\n    return low";
  const source = changed("lower-bound", ["return low", stepBack]);
  expect(judge("lower-bound", source).failure.cause).toMatch(/index -1.*far end/);
});

test.each([
  ["copies", "low, items = 0, items[:]"],
  ["slow", "low = 0 if target in items[:30] else 0"],
])("the verdict is %s with %s", (verdict, start) => {
  expect(judge("search", changed("search", ["low = 0", start])).verdict).toBe(verdict);
});

test.each([
  ["target in items", [0, 1, 2]],
  ["items.index(target)", [0, 1, 2]],
  ["items[-1]", [3]],
  ["items[1:][::2][1]", [3]],
  ["next(reversed(items))", [3]],
  ["print(items, items[0], *items)", []],
  ["match items:\n        case [_, second, *_]: pass", [1]],
])("%s looks at %j", (body, looks) => {
  const { steps } = typed(searchThat(body), "4 8 15 16", "15");
  expect(steps.map(({ look }) => look)).toEqual(looks);
});

test.each([
  "items[4]",
  "items[-5]",
  "items[0.5]",
  "items[None]",
  "items[:0.5]",
  "items(0)",
  "items - 1",
  "items.size",
])("the replay of %s ends in the error that a real list gives", (read) => {
  const endingOf = (body) => typed(searchThat(body), "4 8 15 16", "15").ending;
  expect(endingOf(read)).toMatchObject({ line: 2, sentence: expect.stringContaining("Error") });
  expect(endingOf(read)).toEqual(endingOf(`items = [4, 8, 15, 16]; ${read}`));
});

test("a replay has the code's own variables and printing", () => {
  const source = changed("search", ["if items", 'print("at", mid)\n        if items']);
  expect(typed(source, "4 8 15", "15").steps).toMatchObject([
    { look: 1, variables: "low = 0, high = 2", printed: ["at 1"] },
    { look: 2, variables: "low = 2, high = 2", printed: ["at 2"] },
  ]);
});

test.each([
  ["import bisect", "bisect.bisect_left"],
  ["import bisect as library", "library.bisect"],
  ["from bisect import bisect_right as find", "find"],
  ["from bisect import *", "bisect_left"],
  ["pass", '__import__("_bisect").bisect_left'],
])("bisect is kindly refused: %s, then %s", (imports, name) => {
  const source = `${imports}\n${searchThat(`return ${name}(items, target)`)}`;
  expect(judge("search", source)).toMatchObject({
    verdict: "wrong",
    failure: { line: 3, message: expect.stringContaining("In real work that is just the right") },
  });
});

test("so is bisect under the exercise's name, though its answers are right", () => {
  const source = "from bisect import bisect_left as lower_bound";
  expect(judge("lower-bound", source).text).toContain("The library did the halving");
});

test("a demo may check its answer against bisect", () => {
  const demo = "import bisect\nassert lower_bound([4], 8) == bisect.bisect_left([4], 8)";
  expect(judge("lower-bound", `${changed("lower-bound")}\n${demo}`).verdict).toBe("right");
});
