// Runs a task of turbo.json. A script does this so that it works in every shell, on Windows too.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { resolve } from "node:path";

const [task = "", ...words] = process.argv.slice(2);
// This folder is no workspace, so its checks are tasks of the root.
const tasks = task === "build" ? [task] : [task, `${task}:scripts`];

// `test PATH` asks for some tests to run now, so it goes straight to Vitest and past the cache.
const [program, ...command] =
  task === "test" && words.length > 0
    ? ["vitest/vitest.mjs", "run", ...words]
    : ["turbo/bin/turbo", "run", ...tasks, ...words];

// Turbo restores a cached build over whatever is there, which would leave another build's files.
if (task === "build") rmSync("apps/site/dist", { recursive: true, force: true });

const { status } = spawnSync(process.execPath, [resolve("node_modules", program), ...command], {
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", ASTRO_TELEMETRY_DISABLED: "1" },
  stdio: "inherit",
});
process.exitCode = status ?? 1;
