import { expect, test } from "vitest";
import { readSettings, writeSettings } from "../../../platform/links/settings.ts";
import { practiceSchema } from "./practice-settings.ts";

const read = (query: string) =>
  readSettings(practiceSchema, (name) => new URLSearchParams(query).get(name));

test("moves come back from a link as they went in", () => {
  const settings = { seed: 7, moves: [0, "absent", 6] as const };
  expect(read(String(writeSettings(practiceSchema, settings)))).toEqual({ settings, problems: [] });
});

test.each([
  ["moves=3", "Moves need the seed"],
  ["seed=7&moves=3-99", "no index 99"],
  ["seed=7&moves=3-x", "Moves: "],
  ["seed=7&moves=-1", "Moves: "],
])("the moves of %s are dropped", (query, problem) => {
  expect(read(query).settings.moves).toEqual([]);
  expect(read(query).problems.join()).toContain(problem);
});
