import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { solveCached } from "./cache.ts";

const folder = mkdtempSync(join(tmpdir(), "halve-hider-"));
const file = join(folder, "hider-v1-2.json");
afterAll(() => rmSync(folder, { recursive: true }));

const tree = (chance: number, ...depths: number[]) => ({ chance, depths });

test("sound mixes are read back, and their value is worked out afresh", async () => {
  const guesser = [tree(0.25, 1, 2), tree(0.25, 1, 2), tree(0.5, 2, 1)];
  writeFileSync(file, JSON.stringify({ chooser: [0.5, 0.5], guesser, value: 9 }));
  expect(await solveCached(2, folder)).toMatchObject({ guesser, value: 1.5 });
});

test.each([
  ["cut short", '{"chooser":[0.5'],
  ["of another shape", "[]"],
  ["for another size", JSON.stringify({ chooser: [1], guesser: [tree(1, 1)] })],
  ["not the best play", JSON.stringify({ chooser: [0.5, 0.5], guesser: [tree(1, 1, 2)] })],
])("a file that is %s is replaced", async (_, text) => {
  writeFileSync(file, text);
  const { value, guesser } = await solveCached(2, folder);
  expect(value).toBeCloseTo(1.5, 9);
  expect(JSON.parse(readFileSync(file, "utf8")).guesser).toEqual(guesser);
});

test("a folder that cannot be made does not stop the answer", async () => {
  writeFileSync(file, "");
  expect((await solveCached(2, join(file, "inside"))).value).toBeCloseTo(1.5, 9);
});
