import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { allExercises, exerciseIds } from "./catalog.ts";

test("each exercise has its own place in the list", async () => {
  const orders = (await allExercises()).map(({ order }) => order);
  expect(orders).toEqual([...new Set(orders)]);
});

test.each(exerciseIds())("%s has a table of cases in its folder", (id) => {
  const table = readFileSync(new URL(`./exercises/${id}/cases.test.ts`, import.meta.url), "utf8");
  expect(table).toContain(`testExercise("${id}", {`);
});
