// Starts a program so that all its processes can be ended, or says why it cannot be started.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import { UsageError } from "@halve/node/terminal";
import crossSpawn from "cross-spawn";
import { type CommandLine, firstLine, IS_WINDOWS, isFile, locate } from "./command-line.ts";
import { PYTHON } from "./misplaced-program.ts";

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

/** What Linux, macOS and Windows say of a file that is no program. */
const NOT_A_PROGRAM = ["EACCES", "ENOEXEC", "EFTYPE", "UNKNOWN"];

const CRLF = "has Windows line endings (CRLF)";
const FILE_ENDINGS = "A strategy file must end in .ts, .js, .mjs or .py.";
const USE_LF = "Save it with LF line endings.";

/** Why a script's `#!` line cannot start it, or null if it shows no reason. */
export function interpreterProblem(name: string): string | null {
  const path = locate(name);
  const line = path === undefined ? "" : firstLine(path);
  if (!line.startsWith("#!")) return null;
  if (line.endsWith("\r")) return `It ${CRLF}, which spoil its #! line. ${USE_LF}`;
  const [first = "", ...rest] = line.slice(2).trim().split(/\s+/);
  const viaEnv = basename(first) === "env" ? rest.filter((word) => !/^-|=/.test(word)) : [];
  const missing = [first, ...viaEnv.slice(0, 1)].find((program) => locate(program) === undefined);
  return missing ? `Its #! line names ${missing}, and that interpreter was not found.` : null;
}

/** The cause of a crash, if a shell was given a script that it cannot read. */
export function shellScriptProblem(words: readonly string[]): string | null {
  const script = words.slice(0, 2).find((word) => word.endsWith(".sh") && isFile(word));
  if (script === undefined || !firstLine(script).endsWith("\r")) return null;
  return `${script} ${CRLF}, which a shell cannot read. ${USE_LF}`;
}

function whyNotFound(name: string): string {
  if (locate(name) !== undefined) {
    return interpreterProblem(name) ?? "It exists, but something that it needs to run does not.";
  }
  if (isFile(name)) {
    return `A program in this folder needs ./ in front, or its interpreter. ${FILE_ENDINGS}`;
  }
  return /\s/.test(name)
    ? "There is no such program. No shell is used, so give a program and its arguments as separate words, without quotes."
    : `There is no such program. ${FILE_ENDINGS}`;
}

function whyNotStarted(name: string, { code = "" }: NodeJS.ErrnoException): string {
  if (code === "ENOENT") return whyNotFound(name);
  if (!NOT_A_PROGRAM.includes(code)) return `The system refused (${code}).`;
  if (existsSync(name) && statSync(name).isDirectory()) return "It is a folder.";
  return `It is not executable. Name its interpreter first, as in: halve check ${PYTHON} guess.py`;
}

export function notStarted(name: string, reason: string): UsageError {
  return new UsageError(`"${name}" could not be started. ${reason}`);
}
