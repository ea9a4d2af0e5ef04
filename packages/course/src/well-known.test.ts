// Wrong solutions that get past a few hand-picked tests. A cause of null means that none is named.

import { python } from "@halve/judge/testing";
import { expect, test } from "vitest";
import { helpersFor, runtime as javascript } from "./testing/judge.ts";

const MIDPOINT = "low +\n      Math.floor((high - low) / 2)";
const SHIFTED = [MIDPOINT, "(low + high) >> 1"];
const CLOSE = "high - low > 0.000001";

function expectWrong(runtime, id: string, cause: RegExp | null, changes) {
  const { judge, changed } = helpersFor(runtime);
  const { verdict, failure, text } = judge(id, changed(id, ...changes));
  expect(verdict, text).toBe("wrong");
  expect(failure.cause).toEqual(cause && expect.stringMatching(cause));
}

test.each([
  ["count", "adds one", /one too many/, ["return lowerBound", "return 1 + lowerBound"]],
  [
    "closest",
    "breaks a tie upwards",
    /returns the larger/,
    ["target < target", "target <= target"],
  ],
  ["closest", "takes an item of 0 for none", /gives no number/, ["high < 0", "!sorted[high]"]],
  [
    "missing",
    "forgets the last number",
    /last index/,
    ["low <= high", "low < high"],
    ["mid - 1", "mid"],
  ],
  [
    "last-true",
    "rounds towards the bound that stays",
    /comes back to/,
    ["mid + 1", "mid"],
    ["while (low <= high)", "if (!test(low)) return low - 1; while (low < high)"],
  ],
  ["no-end", "stops doubling at a billion", null, ["!test(high)", "high < 1e9 && !test(high)"]],
  ["no-end", "halves with a shift", /overflows/, SHIFTED],
  [
    "root",
    "stops when f is small",
    /f is near zero/,
    [CLOSE, "Math.abs(f((low + high) / 2)) >= 0.000001"],
  ],
  ["root", "waits for an exact zero", /comes back to/, [CLOSE, "f((low + high) / 2) !== 0"]],
  [
    "root",
    "waits for the bounds to meet, and counts",
    /same thing/,
    [`while (${CLOSE})`, "for (let n = 0; low < high; n++)"],
  ],
  ["root", "takes 30 turns", null, [`while (${CLOSE})`, "for (let n = 0; n < 30; n++)"]],
  [
    "root",
    "steps past the midpoint",
    /jump the root/,
    ["low = mid", "low = mid + 1"],
    ["high = mid", "high = mid - 1"],
  ],
  [
    "root",
    "creeps in steps too long",
    null,
    [
      "while",
      "while (f(low) < 0 && low < high) low = Math.min(high, low + 0.00001); return low; while",
    ],
  ],
  [
    "grid",
    "takes the grid for a square",
    null,
    ["rows.length * width", "Math.min(rows.length, width) * width"],
  ],
  [
    "rotated-start",
    "expects a rotation",
    /not rotated at all/,
    ["items[mid] > last", "items[mid] >= items[0]"],
  ],
  ["rotated-search", "misplaces the last item", null, ["target > last", "target >= last"]],
  [
    "peak",
    "takes 0 to lie past the end",
    null,
    ["low < high", "low <= high"],
    ["high = mid", "high = mid - 1"],
    ["items[mid + 1]", "(items[mid + 1] ?? 0)"],
  ],
  ["pages-a-day", "starts at 1", /below the longest chapter/, ["Math.max(...book)", "1"]],
  ["pages-a-day", "stops at a billion", null, ["while", "high = 1e9; while"]],
  ["pages-a-day", "wants every day used", null, ["<= days", "=== days"]],
  ["pages-a-day", "halves with a shift", /overflows/, SHIFTED],
  ["spread-out", "takes the last place for the length", null, [" - places[0]", ""]],
  ["spread-out", "wants more than the gap", /exactly the gap apart/, [">= gap", "> gap"]],
  ["spread-out", "halves with a shift", /overflows/, SHIFTED],
  ["kth-of-two", "takes the smaller at the end", /returns the smaller/, ["Math.max", "Math.min"]],
  ["kth-of-two", "takes 0 for nothing", null, ["second[k - 1]", "Math.max(0, second[k - 1])"]],
])("in JavaScript, %s is wrong if it %s", (id, _, cause, ...changes) => {
  expectWrong(javascript, id, cause, changes);
});

test.each([
  ["closest", "wraps round to the far end", null, ["if high < 0", "if False"]],
  ["root", "halves with //", /whole number/, ["/ 2", "// 2"], ["high) / 2", "high) // 2"]],
  [
    "peak",
    "compares the first item with the last",
    null,
    ["return low", "return low if items[low] >= items[low - 1] else low - 1"],
  ],
  ["pages-a-day", "starts at 0", /below the longest chapter/, ["max(book)", "0"]],
  ["kth-of-two", "takes more than there is", /does not have/, ["max(0, k - len(second))", "0"]],
])("in Python, %s is wrong if it %s", (id, _, cause, ...changes) => {
  expectWrong(python, id, cause, changes);
});
