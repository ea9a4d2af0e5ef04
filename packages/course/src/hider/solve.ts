import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { createRng, optimalFor, treeDepths } from "@halve/core";
import {
  asChances,
  type Bounds,
  blend,
  dot,
  type Mixes,
  prove,
  type Solution,
  TOLERANCE,
  type Tree,
} from "./bounds.ts";
import { createSmallGame, type SmallGame } from "./small-game.ts";

export const MOST_HIDER_NUMBERS = 200;

/** The small game's chooser swings wildly, so replies aim only this far from the best towards it. */
const STEP = 0.05;
/** Tighter than promised, which leaves room for the solver's rounding. */
const TARGET_GAP = TOLERANCE / 100;
const CACHE_VERSION = 1;

interface SolveOptions {
  /** Aborting rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (bounds: Bounds) => void;
}

/** A chooser's mix, the best tree against it, and that tree's mean: a lower bound on the value. */
interface Reply {
  readonly chooser: readonly number[];
  readonly tree: Tree;
  readonly mean: number;
}

/** Why the game on 1 to `size` will not be solved, or null. */
export function hiderProblem(size: number): string | null {
  if (Number.isInteger(size) && size >= 1 && size <= MOST_HIDER_NUMBERS) return null;
  return `The game can be solved for 1 to ${MOST_HIDER_NUMBERS} numbers, not for ${size}.`;
}

function replyTo(chooser: readonly number[]): Reply {
  const tree = treeDepths(optimalFor(chooser), { min: 1, max: chooser.length }, createRng(0));
  return { chooser, tree, mean: dot(chooser, tree) };
}

/** Any start would do. This one is close to the best at most sizes. */
function endsDoubled(size: number): number[] {
  const isEnd = (place: number): boolean => place === 0 || place === size - 1;
  return asChances(Array.from({ length: size }, (_, place) => (isEnd(place) ? 2 : 1)));
}

/** Column generation. Each round finds a tree that the small game lacks, or a better chooser. */
async function findMixes(game: SmallGame, size: number, options: SolveOptions): Promise<Mixes> {
  let best = replyTo(endsDoubled(size));
  let small = game.solveWith(best.tree);
  while (small.value - best.mean > TARGET_GAP) {
    options.onProgress?.({ lower: best.mean, upper: small.value });
    // Without this pause, Ctrl-C would not be heard until the end.
    await setImmediate();
    options.signal?.throwIfAborted();

    const reply = replyTo(blend(best.chooser, small.chooser, STEP));
    if (reply.mean > best.mean) best = reply;
    if (dot(small.chooser, reply.tree) < small.value - TARGET_GAP / 2) {
      small = game.solveWith(reply.tree);
    }
  }
  // The best chooser only creeps up on the small game's, which is exact once it is as good.
  const { chooser } = replyTo(small.chooser).mean > best.mean ? small : best;
  return { chooser, guesser: small.guesser.toSorted((one, other) => other.chance - one.chance) };
}

/** The best play for both sides, when the chooser of a secret from 1 to `size` knows the strategy. */
export async function solveHider(size: number, options: SolveOptions = {}): Promise<Solution> {
  const problem = hiderProblem(size);
  if (problem !== null) throw new RangeError(problem);
  const game = await createSmallGame(size);
  const solution = prove(await findMixes(game, size, options).finally(game.dispose));
  if (solution === null) throw new Error(`The solver's answer for ${size} failed its check.`);
  return solution;
}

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
  const file = join(folder, `hider-v${CACHE_VERSION}-${size}.json`);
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
