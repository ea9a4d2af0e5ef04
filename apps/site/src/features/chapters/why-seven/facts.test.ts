import { binary, defaultRange, numbersIn, sizeOf, trace } from "@halve/core";
import { expect, test } from "vitest";
import { leftInEachRow } from "./facts.ts";

test("the numbers left in each row are those of Binary's games, and 0 for an empty seat", () => {
  const games = [...numbersIn(defaultRange)].map((secret) => trace(binary, secret).steps);
  const played = [0, 1, 2, 3, 4, 5].map(
    (index) =>
      new Set(
        games.flatMap((steps) => steps.slice(index, index + 1).map(({ before }) => sizeOf(before))),
      ),
  );
  expect(leftInEachRow(100).map((row) => new Set(row))).toEqual([...played, new Set([0, 1])]);
});
