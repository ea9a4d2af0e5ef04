import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const CULPRIT = 618;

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

/** A real repository with a good release, v1.0, and a thousand commits after it. */
export function createRepository() {
  const cwd = mkdtempSync(join(tmpdir(), "halve-bisect-"));
  const env = { PATH: process.env.PATH, HOME: cwd, GIT_CONFIG_NOSYSTEM: "1", LC_ALL: "C" };
  const run = (command: string, input = "") =>
    execSync(command, { cwd, env, input, encoding: "utf8", stdio: "pipe" });
  run("git init --initial-branch=main --object-format=sha1");
  run("git fast-import", Array.from({ length: 1001 }, (_, number) => commit(number)).join("\n"));
  run("git reset --hard");
  run("git tag v1.0 HEAD~1000");
  return { run, remove: () => rmSync(cwd, { recursive: true }) };
}
