import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { classics, defaultRange } from "@halve/core";
import { CommandError, exitCodes, messageOf } from "@halve/node/terminal";
import { checkSample } from "../check.ts";
import type { Peers } from "../results/index.ts";

/** A program of bench/baselines that is ready to run. */
export interface Baseline {
  readonly name: string;
  readonly version: string;
  readonly command: readonly string[];
  readonly gamesPerSample: number;
}

const NUMPY_VERSION = "import numpy; print(numpy.__version__)";
const PYTHON_VERSION = "import platform; print(platform.python_version())";

function sourcePath(name: string): string {
  return fileURLToPath(new URL(`../../baselines/${name}`, import.meta.url));
}

function outputOf(program: string = "", ...words: string[]): string {
  return execFileSync(program, words, { encoding: "utf8", stdio: "pipe" }).trim();
}

function prepareC(folder: string): Omit<Baseline, "name"> {
  const program = join(folder, "games");
  outputOf("cc", "-O3", "-o", program, sourcePath("games.c"));
  const [version = ""] = outputOf("cc", "--version").split("\n");
  return { version, command: [program], gamesPerSample: 2_000_000 };
}

function preparePython(
  printVersion: string,
  file: string,
  gamesPerSample: number,
): Omit<Baseline, "name"> {
  const version = outputOf("python3", "-c", printVersion);
  return { version, command: ["python3", sourcePath(file)], gamesPerSample };
}

/** Finds the baselines that this machine can run, and compiles the C one into `folder`. */
export function prepareBaselines(folder: string): { ready: Baseline[]; skipped: Peers["skipped"] } {
  const candidates = [
    { name: "C", needs: "a working cc", prepare: () => prepareC(folder) },
    {
      name: "NumPy",
      needs: "python3 with numpy",
      prepare: () => preparePython(NUMPY_VERSION, "games_numpy.py", 100_000),
    },
    {
      name: "Python",
      needs: "python3",
      prepare: () => preparePython(PYTHON_VERSION, "games_plain.py", 20_000),
    },
  ];
  const ready: Baseline[] = [];
  const skipped: Peers["skipped"] = [];
  for (const { name, needs, prepare } of candidates) {
    try {
      ready.push({ name, ...prepare() });
    } catch {
      skipped.push({ name, reason: `it needs ${needs} on PATH` });
    }
  }
  return { ready, skipped };
}

/** Plays one classic strategy, or "all" in C. Checks the totals and returns the loops' seconds. */
export function runBaseline(baseline: Baseline, id: string, games: number, seed: number): number {
  try {
    const words = [...baseline.command, id, ...[games, defaultRange.max, seed].map(String)];
    const lines = outputOf(...words).split("\n");
    const played = classics.filter((entry) => id === "all" || entry.id === id);
    return played.reduce((sum, { strategy }, index) => {
      const [total = 0, squares = 0, seconds = 0] = (lines[index] ?? "").split(" ").map(Number);
      const mean = total / games;
      const deviation = Math.sqrt(squares / games - mean ** 2);
      checkSample({ games, mean, deviation }, strategy, defaultRange);
      return sum + seconds;
    }, 0);
  } catch (error) {
    throw new CommandError(`${baseline.name}, ${id}: ${messageOf(error)}`, exitCodes.failedCheck);
  }
}
