import { readdirSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { play, sizeOf, trace } from "../index.ts";
import { createRng } from "../rng/rng.ts";
import { LARGEST, puzzles, seeded } from "../testing/arbitraries.ts";
import { catalog, catalogEntry } from "./catalog.ts";

/** The strategies whose guesses grow in step with the range, which cannot finish a vast one. */
const linear = ["brute-force", "by-ten"];

describe.each(catalog)("$name", ({ id, strategy }) => {
  const games = puzzles(linear.includes(id) ? 500 : LARGEST);

  test("finds any secret, and never guesses a number that was ruled out", async () => {
    await fc.assert(
      fc.property(games, fc.integer(), ({ range, secret }, seed) => {
        const { guesses } = trace(strategy, secret, range, createRng(seed));
        const low = guesses.filter((guess) => guess < secret);
        const high = guesses.filter((guess) => guess > secret);
        expect(guesses.at(-1)).toBe(secret);
        expect([...low, secret, ...high.reverse()]).toEqual(
          [...new Set(guesses)].sort((a, b) => a - b),
        );
        expect(guesses.length).toBeLessThanOrEqual(sizeOf(range));
        expect(play(strategy, secret, range, createRng(seed))).toBe(guesses.length);
      }),
      seeded,
    );
  });

  test("plays the same game on a range moved to start at 1", async () => {
    await fc.assert(
      fc.property(games, ({ range, secret }) => {
        const move = (value) => value - range.min + 1;
        const moved = trace(strategy, move(secret), { min: 1, max: sizeOf(range) });
        expect(trace(strategy, secret, range).guesses.map(move)).toEqual(moved.guesses);
      }),
      seeded,
    );
  });

  test("has a row in docs/games.md", () => {
    const manual = readFileSync(new URL("../../../../docs/games.md", import.meta.url), "utf8");
    expect(manual).toContain(`| \`${id}\` |`);
  });
});

test("every strategy file is in the catalog once, under its file's name", () => {
  const files = readdirSync(new URL(".", import.meta.url))
    .filter(
      (file) =>
        /^[^.]+\.ts$/.test(file) &&
        !["catalog.ts", "closed-forms.ts", "index.ts", "step-by.ts"].includes(file),
    )
    .map((file) => file.replace(".ts", ""));
  expect(catalog.map(({ id }) => id).sort()).toEqual(files.sort());
});

test("an unknown id is refused with the known ones", () => {
  expect(() => catalogEntry("psychic")).toThrow(/"psychic".*brute-force, random, binary/);
});
