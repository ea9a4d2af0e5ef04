import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { numbersIn } from "@halve/core";
import { expect, onTestFinished, test } from "vitest";
import { commits, culpritOf, parInTests, readCommit, stepsOfHunt } from "./hunt.ts";

test("halving corners every culprit within par, and some need all of it", () => {
  const counts = numbersIn(commits).map((culprit) => {
    const tested: number[] = [];
    let left = commits;
    while (left.min < left.max) {
      tested.push(Math.floor((left.min + left.max) / 2));
      left = stepsOfHunt(tested, culprit).at(-1)?.after ?? commits;
    }
    expect(left).toEqual({ min: culprit, max: culprit });
    return tested.length;
  });
  expect(Math.max(...counts)).toBe(parInTests(1000));
});

test("k tests tell 2^k suspects apart", () => {
  expect([1, 2, 3, 128, 129, 1024].map(parInTests)).toEqual([0, 1, 2, 7, 8, 10]);
});

test("a seed fixes the culprit, and other seeds give others", () => {
  expect(culpritOf(0)).toBe(culpritOf(0));
  expect(new Set(numbersIn({ min: 1, max: 50 }).map(culpritOf)).size).toBeGreaterThan(40);
});

test("only a commit whose result is unknown can be tested", () => {
  const read = (line: string) => readCommit(line, { min: 501, max: 750 });
  expect(read(" 501 ")).toEqual({ ok: true, value: 501 });
  expect(read("500")).toEqual({ ok: false, refusal: expect.stringContaining("500 is good") });
  expect(read("750")).toEqual({ ok: false, refusal: expect.stringContaining("750 is bad") });
  expect(read("1001")).toEqual({ ok: false, refusal: expect.stringContaining("no commit 1001") });
  expect(read("half")).toHaveProperty("refusal");
});

const CULPRIT = 618;

/** Fixed names and dates give the same hashes on every machine. */
function commit(number: number) {
  const exitCode = number < CULPRIT ? 0 : 1;
  return `commit refs/heads/main
committer Halve <halve@example.com> ${1_700_000_000 + number} +0000
data <<END
Commit ${number}
END
M 755 inline test.sh
data <<END
#!/bin/sh
exit ${exitCode}
END
`;
}

/** A real repository with a good release, v1.0, and a thousand commits after it. Gives a shell in it. */
function createRepository() {
  const cwd = mkdtempSync(join(tmpdir(), "halve-bisect-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const env = { PATH: process.env.PATH, HOME: cwd, GIT_CONFIG_NOSYSTEM: "1", LC_ALL: "C" };
  const run = (command: string, input = "") =>
    execSync(command, { cwd, env, input, encoding: "utf8", stdio: "pipe" });
  run("git init --initial-branch=main --object-format=sha1");
  run("git fast-import", Array.from({ length: 1001 }, (_, number) => commit(number)).join("\n"));
  run("git reset --hard");
  run("git tag v1.0 HEAD~1000");
  return run;
}

const readListing = (name: string) => readFileSync(new URL(name, import.meta.url), "utf8");

test("the session shown is what git prints", () => {
  const run = createRepository();
  const session = readListing("bisect-by-hand.txt");
  const commands = session.match(/(?<=^\$ ).*/gm) ?? [];
  expect(commands.map((command) => `$ ${command}\n${run(command)}`).join("")).toBe(session);
});

test("the commands shown find the culprit within par, and go back to the branch", () => {
  const run = createRepository();
  const commands = readListing("bisect-run.txt").trim().split("\n");
  const output = commands.map((command) => run(command)).join("");
  expect(output.split(/is the first '?bad'? commit/)[1]).toContain(`Commit ${CULPRIT}`);
  expect(output.match(/^running/gm)?.length).toBeLessThanOrEqual(parInTests(1000));
  expect(run("git branch --show-current")).toBe("main\n");
});
