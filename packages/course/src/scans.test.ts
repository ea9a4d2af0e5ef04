import { python } from "@halve/judge/testing";
import { expect, test } from "vitest";
import { changed, helpersFor, judge } from "./testing/judge.ts";
import { FIND } from "./testing/unusual.ts";

const inPython = helpersFor(python);

/** The solution's own check, with other code in place of its search. */
const around = (id: string, search: string) => changed(id).replace(/^.*?\n}/s, search);

test.each([
  [
    "search",
    "long strides, on vast arrays only",
    `function search(a, v) {
    if (a.length <= 1000) { const at = find(0, a.length, (i) => a[i] >= v); return a[at] === v ? at : -1; }
    const stride = Math.ceil(Math.sqrt(a.length) * 30);
    let from = 0;
    while (a[from + stride] < v) from += stride;
    const at = find(from, Math.min(a.length, from + stride), (i) => a[i] >= v);
    return a[at] === v ? at : -1;
  }${FIND}`,
  ],
  [
    "count",
    "a walk along the repeats",
    `function count(a, v) {
    const at = find(0, a.length, (i) => a[i] >= v);
    let n = 0;
    while (a[at + n] === v) n++;
    return n;
  }${FIND}`,
  ],
  [
    "closest",
    "a sorted copy",
    "const closest = (a, v) => a.toSorted((x, y) => Math.abs(x - v) - Math.abs(y - v))[0];",
  ],
  [
    "missing",
    "a sum",
    "const missing = (a) => a.reduce((rest, item, i) => rest + i + 1 - item, 0);",
  ],
  [
    "last-true",
    "counting down",
    "function lastTrue(l, h, test) { while (h >= l && !test(h)) h--; return h; }",
  ],
  ["no-end", "counting up", "function noEnd(test) { let n = 1; while (!test(n)) n++; return n; }"],
  [
    "no-end",
    "counting up in thousands",
    `function noEnd(test) {
    let n = 1;
    while (!test(n)) n += 1000;
    return find(1, n, test);
  }${FIND}`,
  ],
  [
    "root",
    "steps of 0.000001",
    "function root(f, x) { while (f(x) < 0) x += 0.000001; return x; }",
  ],
  [
    "grid",
    "a staircase",
    `function grid(rows, v) {
    for (let r = 0, c = rows[0].length - 1; r < rows.length && c >= 0; rows[r][c] < v ? r++ : c--) {
      if (rows[r][c] === v) return [r, c];
    }
    return [-1, -1];
  }`,
  ],
  [
    "grid",
    "a scan for the row",
    changed("grid", [
      "let low = 0",
      "let low = width * Math.max(0, rows.findLastIndex((row) => row[0] <= target))",
    ]),
  ],
  [
    "grid",
    "a scan of the row",
    `function grid(rows, v) {
    const r = find(0, rows.length - 1, (i) => rows[i].at(-1) >= v);
    return rows[r].includes(v) ? [r, rows[r].indexOf(v)] : [-1, -1];
  }${FIND}`,
  ],
  ["rotated-start", "min of all", "const rotatedStart = (a) => a.indexOf(Math.min(...a));"],
  [
    "rotated-search",
    "max of all",
    changed("rotated-search", ["let low", "if (target > Math.max(...items)) return -1; let low"]),
  ],
  [
    "peak",
    "a climb",
    "function peak(a) { let i = a.length >> 1; while (a[i + 1] > a[i]) i++; while (a[i - 1] > a[i]) i--; return i; }",
  ],
  [
    "pages-a-day",
    "each limit, up from the average",
    around(
      "pages-a-day",
      `function pagesADay(book, days) {
    let limit = Math.max(...book, Math.ceil(book.reduce((a, b) => a + b) / days));
    while (daysAt(book, limit) > days) limit++;
    return limit;
  }`,
    ),
  ],
  [
    "pages-a-day",
    "each limit, downwards",
    around(
      "pages-a-day",
      `function pagesADay(book, days) {
    let limit = book.reduce((a, b) => a + b);
    while (limit > Math.max(...book) && daysAt(book, limit - 1) <= days) limit--;
    return limit;
  }`,
    ),
  ],
  [
    "spread-out",
    "each gap, upwards, with a look past the end",
    `function spreadOut(places, count) {
    for (let gap = 1; ; gap++) {
      let i = 0;
      for (let n = 1; n < count; n++) for (const from = places[i]; places[i] - from < gap; ) i++;
      if (places[i] === undefined) return gap - 1;
    }
  }`,
  ],
  [
    "spread-out",
    "each gap, downwards",
    around(
      "spread-out",
      `function spreadOut(places, count) {
    let gap = Math.floor((places.at(-1) - places[0]) / (count - 1));
    while (seated(places, gap) < count) gap--;
    return gap;
  }`,
    ),
  ],
  [
    "kth-of-two",
    "a merge",
    `function kthOfTwo(a, b, k) {
    let i = 0, j = 0, item;
    while (k--) item = j >= b.length || a[i] < b[j] ? a[i++] : b[j++];
    return item;
  }`,
  ],
])("in JavaScript, %s by %s is slow", (id, _, source) => {
  const { verdict, text } = judge(id, source);
  expect(verdict, text).toBe("slow");
});

test.each([
  ["count", "items, target", "return items.count(target)"],
  ["closest", "items, target", "return min(items, key=lambda item: abs(item - target))"],
  ["missing", "items", "return sum(range(len(items) + 1)) - sum(items)"],
  ["no-end", "test", "return next(n for n in range(1, 2**40) if test(n))"],
  ["root", "f, x, high", "while f(x) < 0: x += 0.000001\n    return x"],
  [
    "grid",
    "rows, v",
    "return next(([r, row.index(v)] for r, row in enumerate(rows) if v in row), [-1, -1])",
  ],
  ["rotated-start", "items", "return items.index(sorted(items)[0])"],
  ["peak", "items", "return items.index(max(items))"],
  ["kth-of-two", "first, second, k", "return sorted(first + second)[k - 1]"],
])("in Python, %s(%s) is slow with: %s", (id, parameters, body) => {
  const { verdict, text } = inPython.judge(id, `def search(${parameters}):\n    ${body}`);
  expect(verdict, text).toBe("slow");
});

test("in Python, to try each limit in turn is slow", () => {
  const source = inPython.changed("pages-a-day", ["(low + high) // 2", "low"]);
  expect(inPython.judge("pages-a-day", source).verdict).toBe("slow");
});
