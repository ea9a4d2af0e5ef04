import { writeExpected } from "@halve/core/check";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { exercise, exercises } from "./testing/judge.ts";

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1).join(", ");

test.each([
  ["search", ["3 1", "1"], /in order/],
  ["count", ["1 2", "1.5"], /^target: /],
  ["closest", ["", "1"], /at least one/],
  ["missing", ["0 0 1"], /all but one of the numbers from 0 to 3/],
  ["missing", ["1 2 5"], /all but one/],
  ["last-true", ["5", "4", "4"], /low cannot be above high/],
  ["no-end", ["0"], /from 1 to 1,099,511,627,775/],
  ["root", ["4", "0", "20"], /low cannot be above high/],
  ["root", ["0", "2", "20"], /not between 0 and 2/],
  ["grid", ["[[]]", "1"], /at least one item/],
  ["grid", ["[[1, 2], [3]]", "1"], /equally long/],
  ["grid", ["[[1, 3], [3, 4]]", "1"], /larger than the one before/],
  ["grid", [`[[${upTo(21)}], [${upTo(21)}]]`, "1"], /room for 40/],
  ["rotated-start", [""], /sorted and then rotated/],
  ["rotated-start", ["3 1 4"], /sorted and then rotated/],
  ["rotated-search", ["2 1 2", "1"], /different items/],
  ["peak", ["1 2 2"], /no two neighbours equal/],
  ["pages-a-day", ["3 0", "1"], /a page or more/],
  ["pages-a-day", ["3 1", "0"], /^days: /],
  ["spread-out", ["4", "2"], /at least two/],
  ["spread-out", ["4 4 5", "2"], /all different/],
  ["spread-out", ["4 5", "3"], /from 2 to 2/],
  ["kth-of-two", ["", "", "1"], /at least one item/],
  ["kth-of-two", ["1", "2", "3"], /from 1 to 2/],
  ["kth-of-two", [upTo(21), upTo(20), "3"], /room for 40/],
])("the form of %s refuses %j", (id, texts, problem) => {
  expect(exercise(id).form.read(texts)).toEqual({
    ok: false,
    refusal: expect.stringMatching(problem),
  });
});

const number = fc.integer({ min: -2, max: 6 });
const list = fc.array(number, { maxLength: 3 });
const text = fc.oneof(
  fc.oneof(number, list, fc.array(list, { maxLength: 3 })).map((value) => JSON.stringify(value)),
  fc.string({ unit: fc.constantFrom(..."[], -.e019x") }),
);

const practice = exercises.filter((each) => each.practice);

test.each(practice)(
  "the form of $id gives a problem, or a case that it can write again",
  async ({ form }) => {
    for (const texts of await fc.sample(fc.tuple(text, text, text), { seed: 11, numRuns: 200 })) {
      const read = form.read(texts);
      if (!read.ok) {
        expect(read.refusal).toMatch(/\w.*\.$/);
        continue;
      }
      const fields = form.fieldsOf(read.value);
      expect(form.fieldsOf(form.read(fields.map(({ text }) => text)).value)).toEqual(fields);
    }
  },
);

test("each example has the answer that its worked sentence explains", () => {
  const answers = practice.map(({ id, form }) => [id, writeExpected(form.example)]);
  expect(Object.fromEntries(answers)).toEqual({
    search: "10",
    "lower-bound": "5",
    "upper-bound": "9",
    count: "4",
    closest: "23",
    missing: "8",
    "first-true": "17",
    "last-true": "13",
    "no-end": "22",
    root: "2.7144176, give or take 0.000001",
    grid: "[2, 1]",
    "rotated-start": "7",
    "rotated-search": "9",
    peak: "2 or 8",
    "pages-a-day": "85",
    "spread-out": "17",
    "kth-of-two": "23",
  });
});
