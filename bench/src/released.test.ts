import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { bench, spawnBench } from "./testing/bench.ts";
import released from "./testing/released.json" with { type: "json" };

const root = fileURLToPath(new URL("../..", import.meta.url));

/** A JSON value with the name of its type in place of each leaf. A list's first item stands for all. */
function shapeOf(value: unknown): unknown {
  if (value === null) return null;
  if (Array.isArray(value)) return value.slice(0, 1).map(shapeOf);
  if (typeof value !== "object") return typeof value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, shapeOf(each)]));
}

test("`bench` has its released flags", () => {
  const help = spawnBench("--help").stdout;
  expect(help).toMatch(/^Usage: pnpm bench /);
  expect(help.match(/(?<=^ +)--[\w-]+/gm)).toEqual(expect.arrayContaining(released.flags.bench));
});

test.each(Object.entries(released.fields))(
  "`%s` has its released fields",
  async (command, fields) => {
    const { stdout } = await bench(root, ...command.split(" ").slice(1));
    expect(shapeOf(JSON.parse(stdout))).toMatchObject(fields);
  },
);
