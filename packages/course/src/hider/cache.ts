import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { prove } from "./bounds.ts";
import type { Solution } from "./solution.ts";
import { solveHider } from "./solve.ts";

const FORMAT_VERSION = 1;

/** A file that is missing, damaged or wrong counts as no file. Its bounds are worked out afresh. */
async function readSolution(file: string, size: number): Promise<Solution | null> {
  try {
    const solution = prove(JSON.parse(await readFile(file, "utf8")));
    return solution?.chooser.length === size ? solution : null;
  } catch {
    return null;
  }
}

/** Like `solveHider`, but keeps the mixes in `folder` for next time. */
export async function solveCached(size: number, folder: string): Promise<Solution> {
  const file = join(folder, `hider-v${FORMAT_VERSION}-${size}.json`);
  const kept = await readSolution(file, size);
  if (kept !== null) return kept;

  const solution = await solveHider(size);
  const { chooser, guesser } = solution;
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(file, JSON.stringify({ chooser, guesser }));
  } catch {
    // A folder that cannot be written costs only time.
  }
  return solution;
}
