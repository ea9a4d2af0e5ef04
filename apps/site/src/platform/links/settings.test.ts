import { rangeProblem } from "@halve/core";
import { expect, test } from "vitest";
import { rangeParameters } from "./parameters.ts";
import { readSettings, writeSettings } from "./settings.ts";

const schema = { parameters: rangeParameters(), problem: rangeProblem };
const read = (query: string) =>
  readSettings(schema, (name) => new URLSearchParams(query).get(name));

test("a link is read like any typed input", () => {
  expect(read("min=-5&max=1,000")).toEqual({ settings: { min: -5, max: 1000 }, problems: [] });
});

test("a bad parameter falls back alone, and is named", () => {
  const { settings, problems } = read("min=7&max=1.000");
  expect(settings).toEqual({ min: 7, max: 100 });
  expect(problems).toEqual([expect.stringMatching(/^Highest: .*ambiguous/)]);
});

test("parameters that clash fall back together", () => {
  const { settings, problems } = read("min=9&max=3");
  expect(settings).toEqual({ min: 1, max: 100 });
  expect(problems).toEqual([expect.stringContaining("9 to 3 is empty")]);
});

test("writing leaves out fallbacks and keeps other demos' parameters", () => {
  const query = new URLSearchParams("other=1&race.min=4");
  expect(String(writeSettings(schema, { min: 1, max: 15 }, query, "race."))).toBe(
    "other=1&race.max=15",
  );
});
