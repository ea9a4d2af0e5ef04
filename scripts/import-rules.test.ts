import { expect, test } from "vitest";
import { problemsIn } from "./import-rules.ts";

const folders = {
  core: "packages/core",
  judge: "packages/judge",
  site: "apps/site",
  cli: "apps/cli",
};
const dependencies = [...Object.keys(folders).map((name) => `@halve/${name}`), "acorn"];

function problemsOf(...imports: [file: string, specifier: string][]) {
  const packages = Object.entries(folders).map(([name, folder]) => ({
    name,
    folder,
    dependencies,
    imports: imports
      .filter(([file]) => file.startsWith(folder))
      .map(([file, specifier]) => ({ file, specifier })),
  }));
  return problemsIn(packages);
}

test("imports that run down the layers are fine", () => {
  const problems = problemsOf(
    ["apps/site/src/features/a/x.astro", "@halve/judge/javascript"],
    ["apps/site/src/features/a/x.astro", "astro:content"],
    ["apps/site/src/features/a/x.astro", "../b/y.ts"],
    ["packages/core/src/check/x.ts", "../games/y.ts"],
  );
  expect(problems).toEqual([]);
});

test.each([
  ["packages/judge/src/x.ts", "@halve/site", "site is not below judge"],
  ["apps/site/src/features/x.ts", "@halve/cli", "cli is not below site"],
  ["packages/core/src/search/x.ts", "../games/y.ts", "games is not below search"],
  ["apps/site/src/ui/x.ts", "../features/a/y.ts", "features is not below ui"],
  ["apps/site/src/platform/x.ts", "../ui/y.ts", "ui is not below platform"],
  ["packages/core/src/novel/x.ts", "../format.ts", "novel needs a place"],
  ["apps/cli/src/x.ts", "../../../packages/core/src/index.ts", "by its name"],
  ["apps/cli/src/x.ts", "leven", "does not list it"],
])("%s may not import %s", (file, specifier, problem) => {
  expect(problemsOf([file, specifier])).toEqual([expect.stringContaining(problem)]);
});

test("a cycle of folders is found, though no two files make one", () => {
  const problems = problemsOf(
    ["apps/site/src/features/a/deep/x.ts", "../../b/x.ts"],
    ["apps/site/src/features/b/y.ts", "../c/x.ts"],
    ["apps/site/src/features/c/y.ts", "../a/y.ts"],
    ["apps/site/src/features/d/x.ts", "../a/y.ts"],
  );
  expect(problems).toEqual(Array(3).fill(expect.stringContaining("leads back here")));
});
