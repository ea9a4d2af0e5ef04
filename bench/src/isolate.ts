import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { loaderArguments } from "@halve/node/loader";
import { CommandError, UsageError } from "@halve/node/terminal";
import {
  REPLY_PIPE,
  type Reply,
  type RequestOf,
  type ResultOf,
  type TaskName,
} from "./cases/tasks.ts";

const CHILD = fileURLToPath(new URL("./child.ts", import.meta.url));
/** For a user's file whose calls all return, but too slowly for its analysis to end. */
const GIVE_UP_SECONDS = 60;

/** Strategies that share the guessing loop in one process keep each other from being inlined. */
export function inOwnProcess<Name extends TaskName>(
  label: string,
  name: Name,
  request: RequestOf<Name>,
): ResultOf<Name> {
  const command = [...loaderArguments, CHILD, name, JSON.stringify(request)];
  const child = spawnSync(process.execPath, command, {
    stdio: ["ignore", "ignore", "inherit", "pipe"],
    encoding: "utf8",
    ...(name !== "comparison" && { timeout: GIVE_UP_SECONDS * 1000, killSignal: "SIGKILL" }),
  });
  if (child.error && "code" in child.error && child.error.code === "ETIMEDOUT") {
    throw new UsageError(`${label}: It was still running after ${GIVE_UP_SECONDS} seconds.`);
  }
  const text = child.output?.[REPLY_PIPE];
  if (!text) {
    const cause = child.error?.message ?? child.signal ?? `exit code ${child.status}`;
    throw new UsageError(`${label}: The process ended without a result (${cause}).`);
  }
  const reply: Reply<ResultOf<Name>> = JSON.parse(text);
  if ("problem" in reply) throw new CommandError(`${label}: ${reply.problem}`, reply.exitCode);
  return reply.result;
}

/** Runs a whole process from start to exit, and returns the seconds that it took. */
export function secondsTaken(runProcess: () => unknown): number {
  const start = performance.now();
  runProcess();
  return (performance.now() - start) / 1000;
}
