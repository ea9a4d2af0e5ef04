import { expect, test } from "vitest";
import { createRng } from "../rng/rng.ts";
import { par } from "../search/par.ts";
import { trace } from "../search/strategy.ts";
import { binary } from "../strategies/binary.ts";
import { looksFor, unevenArray } from "./looks.ts";

const arrays = Array.from({ length: 40 }, (_, size) => unevenArray(size + 1, createRng(size)));

test("looking for an item is Binary's game, with the item's index as the secret", () => {
  for (const items of arrays) {
    for (const [index, item] of items.entries()) {
      const game = trace(binary, index, { min: 0, max: items.length - 1 });
      expect(looksFor(items, item)).toEqual(game.steps);
    }
  }
});

test("one less than an uneven item is absent, and the looks close on its place within par", () => {
  for (const items of arrays) {
    for (const [index, item] of items.entries()) {
      const looks = looksFor(items, item - 1);
      expect(looks.at(-1)?.after).toEqual({ min: index, max: index - 1 });
      expect(looks.length).toBeLessThanOrEqual(par(items.length));
    }
  }
});

test("an empty array takes no look", () => {
  expect(looksFor([], 5)).toEqual([]);
});
