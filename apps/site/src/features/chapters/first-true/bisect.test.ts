import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { parInTests } from "./hunt.ts";
import { CULPRIT, createRepository } from "./testing/repository.ts";

const read = (name: string) => readFileSync(new URL(name, import.meta.url), "utf8");

function shell() {
  const { run, remove } = createRepository();
  onTestFinished(remove);
  return run;
}

test("the session shown is what git prints", () => {
  const run = shell();
  const session = read("bisect-by-hand.txt");
  const commands = session.match(/(?<=^\$ ).*/gm) ?? [];
  expect(commands.map((command) => `$ ${command}\n${run(command)}`).join("")).toBe(session);
});

test("the commands shown find the culprit within par, and go back to the branch", () => {
  const run = shell();
  const commands = read("bisect-run.txt").trim().split("\n");
  const output = commands.map((command) => run(command)).join("");
  expect(output.split(/is the first '?bad'? commit/)[1]).toContain(`Commit ${CULPRIT}`);
  expect(output.match(/^running/gm)?.length).toBeLessThanOrEqual(parInTests(1000));
  expect(run("git branch --show-current")).toBe("main\n");
});
