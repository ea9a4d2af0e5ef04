import { readFileSync } from "node:fs";
import { transform } from "sucrase";
import { expect, test } from "vitest";
import * as core from "./index.ts";

const manual = readFileSync(new URL("../../../docs/library.md", import.meta.url), "utf8");
const examples = [...manual.matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);

test.each(examples)("example %# of docs/library.md gives the values that it shows", (example) => {
  const checked = example.replace(/^(.+); \/\/ => (.+)$/gm, "expect($1).toEqual($2);");
  const { code } = transform(checked, { transforms: ["typescript", "imports"] });
  expect.hasAssertions();
  new Function("require", "expect", code)(() => core, expect);
});

test("every export is in docs/library.md", () => {
  const isDocumented = (name) => new RegExp(`\\b${name}\\b`).test(manual);
  expect(Object.keys(core).filter((name) => !isDocumented(name))).toEqual([]);
});
