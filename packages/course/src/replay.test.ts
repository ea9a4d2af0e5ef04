import { replayTyped } from "@halve/judge";
import { expect, test } from "vitest";
import { changed, exercise, judge, runtime } from "./testing/judge.ts";

const typed = (id, source, ...texts) => replayTyped(exercise(id), runtime, source, texts);
const looksOf = ({ steps }) => steps.map(({ look }) => look);

test("a failure is replayed with the code's own looks, variables and printing", () => {
  const source = changed(
    "search",
    ["const item", 'console.log("at", mid); const item'],
    ["high = mid - 1", "high = mid - 2"],
  );
  expect(judge("search", source).replay).toMatchObject({
    input: "search([4, 8, 15], 4)",
    boxes: [{ text: "4" }, { text: "8" }, { text: "15" }],
    answers: { min: 0, max: 0 },
    steps: [
      {
        look: 1,
        sentence: "Index 1 holds 8: too high.",
        variables: "low = 0, high = 2",
        pointers: [
          { name: "low", index: 0 },
          { name: "high", index: 2 },
        ],
        left: { min: 0, max: 0 },
        printed: ["at 1"],
      },
    ],
    ending: { isRight: false, sentence: "It returned -1. Expected 0.", returned: null },
  });
});

test("a look in a loop's test belongs to its own turn, and an ending has the last bounds", () => {
  const scan = "const f = (a, v) => { let i = 0; while (a[i] < v) i++; return i; }";
  expect(typed("lower-bound", scan, "4, 8", "8").value.steps).toMatchObject([
    { look: 0, variables: "i = 0, v = 8" },
    { look: 1, variables: "i = 1, v = 8" },
  ]);
  const { starter } = exercise("mend-skips-last").code.javascript;
  expect(judge("search", starter).replay.ending.variables).toBe("low = 0, high = 0");
});

test("an endless loop is shown up to its second time round", () => {
  const { starter } = exercise("mend-never-ends").code.javascript;
  const { value } = typed("search", starter, "1 2 3 4 5 6 7", "7");
  expect(looksOf(value)).toEqual([3, 4, 5, 5, 5]);
  expect(value.repeatsAt).toBe(4);
  expect(value.ending.sentence).toContain("Step 5 is just like step 4");
});

test("so is one that counts its turns, and one that never looks", () => {
  const counting = "function search(a) { let turns = 0; while (true) { turns++; a[0]; } }";
  expect(typed("search", counting, "5", "5").value).toMatchObject({ repeatsAt: 1 });
  const blind = "function search(a) {\n let low = 0, high = 1;\n while (low < high) {} }";
  expect(typed("search", blind, "5", "5").value.steps).toMatchObject([
    { look: null, variables: "low = 0, high = 1" },
    { look: null, sentence: expect.stringContaining("line 3") },
  ]);
});

test("a place that does not exist gets an empty box, and a vast array only the boxes that matter", () => {
  const fraction = changed("search", ["Math.floor", ""]);
  expect(typed("search", fraction, "4, 8", "8").value.boxes).toContainEqual({
    index: 0.5,
    text: null,
  });
  const { replay } = judge("mend-overflow", exercise("mend-overflow").code.javascript.starter);
  expect(replay.boxes.length).toBeLessThan(40);
  expect(replay.boxes.map(({ index }) => index)).toEqual(expect.arrayContaining(looksOf(replay)));
});

test("a strategy's game is replayed with what it printed", () => {
  const source = "const strategy = (low) => (console.log(low), low === 3 ? 0 : low);";
  expect(judge("strategy", source).replay).toMatchObject({
    input: "the secret 3",
    steps: [
      { look: 1, printed: ["1"] },
      { look: 2, printed: ["2"] },
    ],
    ending: { isRight: false, returned: 0, printed: ["3"] },
  });
  expect(looksOf(typed("strategy", changed("strategy"), "62").value)).toEqual([50, 75, 62]);
});

test.each([
  ["search", ["8, 4", "4"], "items: Put the items in order"],
  ["search", ["4, x", "4"], "items: Enter whole numbers"],
  ["search", ["4, 8", ""], "target: Please enter a whole number"],
  ["first-true", ["5", "4", "1"], "low cannot be above high"],
  ["strategy", ["101"], "secret: Use a number from 1 to 100"],
])("a bad input to %s, %j, is refused with its cause", (id, texts, problem) => {
  expect(typed(id, changed(id), ...texts).refusal).toContain(problem);
});

test("a right answer that breaks a rule is not called right", () => {
  const source = changed("search", ["let low", "sorted.push(Infinity); let low"]);
  expect(judge("search", source).replay.ending).toMatchObject({
    isRight: false,
    sentence: expect.stringContaining("changed the array"),
  });
});
