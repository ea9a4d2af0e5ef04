// Starts a program so that all its processes can be ended.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import crossSpawn from "cross-spawn";
import { type CommandLine, IS_WINDOWS, locate } from "./command-line.ts";
import { notStarted, whyNotStarted } from "./start-problems.ts";

export type Leader = ChildProcessWithoutNullStreams;

const running = new Set<Leader>();

/** Windows has no groups. It can follow a program's children only while the program lives. */
function endTree({ pid, exitCode, signalCode }: Leader): void {
  if (exitCode === null && signalCode === null)
    spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
}

/** Ends a program together with every process that it started. */
export function endGroup(leader: Leader): void {
  if (!running.delete(leader) || leader.pid === undefined) return;
  try {
    if (IS_WINDOWS) endTree(leader);
    else process.kill(-leader.pid, "SIGKILL");
  } catch {
    // The whole group has ended by itself.
  }
}

/** A group of its own hears none of this process's signals, so it must be ended by hand. */
export function endGroupsWithThisProcess(): void {
  const endAll = (): void => running.forEach(endGroup);
  process.once("exit", endAll);
  if (IS_WINDOWS) return;
  for (const signal of ["SIGTERM", "SIGHUP", "SIGQUIT"]) {
    process.once(signal, () => {
      endAll();
      process.kill(process.pid, signal);
    });
  }
}

/** Only cmd.exe can run one, and cross-spawn quotes its words for that. */
function isBatchFile(name: string): boolean {
  return IS_WINDOWS && /\.(bat|cmd)$/i.test(locate(name) ?? "");
}

/** Starts a program as the leader of a new process group. */
export async function startGroup(
  [name, ...words]: CommandLine,
  variables: Readonly<Record<string, string>>,
): Promise<Leader> {
  try {
    const env = { ...process.env, ...variables };
    const start = isBatchFile(name) ? (crossSpawn.spawn as typeof spawn) : spawn;
    const leader = start(name, words, { env, detached: !IS_WINDOWS });
    running.add(leader);
    leader.once("exit", () => endGroup(leader));
    await once(leader, "spawn");
    return leader;
  } catch (error) {
    throw notStarted(name, whyNotStarted(name, error as NodeJS.ErrnoException));
  }
}
