import { readExercise } from "@halve/course/catalog";
import { mark, replayTyped } from "@halve/judge";
import { javascriptRuntime, Scope } from "@halve/judge/javascript";
import { expect, test } from "vitest";
import { boxesAt } from "./boxes.ts";

const runtime = javascriptRuntime({ openScope: () => new Scope({ log: () => {} }) });

/** An exercise's solution with one change, on a typed input or else on the one that fails. */
async function replayOf(id: string, [from, to]: string[], ...texts: string[]) {
  const exercise = await readExercise(id);
  const source = exercise.code.javascript.solution.replace(from, to);
  if (texts.length === 0) return mark(exercise, runtime, { source }).replay;
  return replayTyped(exercise, runtime, source, texts).value;
}

/** Such as "0:4 low", with "?" for a place that does not exist. */
const row = (replay, position = replay.steps.length + 1) =>
  boxesAt(replay, position).map(({ index, text, tags }) =>
    [index === undefined ? "…" : `${index}:${text ?? "?"}`, ...tags.map((tag) => tag.text)].join(
      " ",
    ),
  );

test("the bounds move with the steps, and the answer shows only at the end", async () => {
  const replay = await replayOf("search", ["low <= high", "low < high"], "4 8 15", "15");
  expect(row(replay, 0)).toEqual(["0:4 low", "1:8", "2:15 high"]);
  expect(row(replay, 1)).toEqual(["0:4 low", "1:8 →", "2:15 high"]);
  expect(row(replay)).toEqual(["0:4", "1:8 →", "2:15 low high answer"]);
});

test("a look, a bound, an answer or a result outside the array gets a box from the start", async () => {
  const fraction = await replayOf("search", ["Math.floor", ""]);
  expect(row(fraction, 0)).toEqual(["0:4 low", "0.5:?", "1:8 high"]);
  const item = await replayOf("search", ["return mid", "return item"]);
  expect(row(item)).toEqual(["0:4 answer", "…", "4:? returned"]);
  const empty = await replayOf("lower-bound", ["return low", "return high"]);
  expect(row(empty)).toEqual(["-1:? high returned", "0:? low answer"]);
});

test("a long row has gaps, which hold the bounds that fall in them", async () => {
  const replay = await replayOf("first-true", ["", ""], "1", "1000", "1000");
  expect(row(replay, 2).slice(0, 5)).toEqual([
    "1:false",
    "…",
    "500:false →",
    "… low",
    "750:false →",
  ]);
});

test("the look that repeats for ever is marked so at the end", async () => {
  const replay = await replayOf("search", ["mid + 1", "mid"], "4 8", "8");
  expect(row(replay)).toEqual(["0:4 low", "1:8 high answer"]);
  expect([1, 2, 3].map((position) => boxesAt(replay, position)[0].counter)).toEqual([
    "1",
    "2",
    "∞",
  ]);
});

test("two long tags under small boxes take different lines", async () => {
  const replay = await replayOf("search", ["return mid", "return mid + 1"], "1 2 3 4 5 6 7", "4");
  expect(row(replay).slice(3, 5)).toEqual(["3:4 answer", "4:5  returned"]);
});
