import { expect, test } from "vitest";
import { rangeParameters, seedParameter } from "../../platform/links/parameters.ts";
import { snippetFor } from "./embeds.ts";

const schema = { parameters: { ...rangeParameters({ min: 1, max: 15 }), seed: seedParameter } };
const site = new URL("https://school.example/courses/halve/");

function addressWith(seed: number | null) {
  const snippet = snippetFor("number", { schema, settings: { min: 1, max: 15, seed } }, site);
  return /src="(.*?)"/.exec(snippet)?.[1];
}

test("the address keeps the sub-path, and settings that are at a chapter's own fallback", () => {
  expect(addressWith(null)).toBe(
    "https://school.example/courses/halve/embed/number/?min=1&amp;max=15",
  );
});

test("a chosen seed is kept, even zero", () => {
  expect(addressWith(0)).toMatch(/&amp;seed=0$/);
});
