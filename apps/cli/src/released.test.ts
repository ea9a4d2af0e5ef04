import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import columns from "./testing/released/columns.json" with { type: "json" };
import fields from "./testing/released/fields.json" with { type: "json" };
import flags from "./testing/released/flags.json" with { type: "json" };

const root = fileURLToPath(new URL("../../..", import.meta.url));
const launchers = { halve: "apps/cli/bin/halve.js", bench: "bench/bin/bench.js" };

function printedBy(command) {
  const [program, ...words] = command.split(" ");
  const options = { cwd: root, env: { ...process.env, INIT_CWD: root }, encoding: "utf8" };
  return spawnSync(process.execPath, [launchers[program], ...words], options).stdout;
}

/** A JSON value with the name of its type in place of each leaf. A list's first item stands for all. */
function shapeOf(value) {
  if (value === null) return null;
  if (Array.isArray(value)) return value.slice(0, 1).map(shapeOf);
  if (typeof value !== "object") return typeof value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, shapeOf(each)]));
}

test.each(Object.entries(flags))("`%s` has its released flags", (command, released) => {
  const help = printedBy(`${command} --help`);
  expect(help).toMatch(new RegExp(`^Usage: (pnpm )?${command} `));
  const offered = help.match(/(?<=^ +(-\w, )?)--[\w-]+|(?<=^ +)-\w\b/gm);
  expect(offered).toEqual(expect.arrayContaining(released));
});

test.each(Object.entries(fields))("`%s` has its released fields", (command, released) => {
  expect(shapeOf(JSON.parse(printedBy(command)))).toMatchObject(released);
});

test.each(Object.entries(columns))("`%s` starts with its released columns", (command, released) => {
  const [header] = printedBy(command).split(/\r?\n/);
  expect(header.split(",").slice(0, released.length)).toEqual(released);
});
