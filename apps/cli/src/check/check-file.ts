import type { GuesserReport, Range } from "@halve/core";
import { guesserFailure, guesserReport, triedUntilFailure } from "@halve/core/check";
import {
  FileError,
  type GuardOptions,
  runStrategies,
  type StopKind,
  StoppedFileError,
} from "@halve/node/guard";
import { refuseMisplacedProgram } from "./misplaced-program.ts";
import { lastPosition, TRAIL_LENGTH } from "./trail.ts";
import type { WholeSearch } from "./whole-search.ts";

const WORKER = new URL("./check-file.worker.ts", import.meta.url);

export interface CheckOrder {
  readonly path: string;
  readonly range: Range;
  readonly limit: number;
}

export type Judgement = GuesserReport | WholeSearch;

const failureKinds: Readonly<Record<StopKind, string>> = {
  stuck: "never-ends",
  exited: "early-exit",
  memory: "memory",
  flood: "flood",
  threw: "throws",
};

/**
 * Core's `checkStrategy` for a user's file. Null if aborted. A file that is stopped in a game
 * is judged wrong, and one that cannot be loaded is a `FileError`.
 */
export async function checkFile(
  path: string,
  range: Range,
  limit: number,
  options?: GuardOptions,
): Promise<GuesserReport | null> {
  const report = await judgeFile({ path, range, limit }, options).catch((error: unknown) => {
    if (error instanceof FileError) refuseMisplacedProgram(path, error.problem);
    throw error;
  });
  if (report && "exerciseId" in report) {
    throw new FileError(
      path,
      "This is a whole search, and not a strategy that makes one guess.\n" +
        `To have it marked, use: halve check --exercise ${report.exerciseId} ${path}`,
    );
  }
  if (report?.failure?.guesses.length === 0) refuseMisplacedProgram(path, report.failure.happened);
  return report;
}

async function judgeFile(order: CheckOrder, options?: GuardOptions): Promise<Judgement | null> {
  const { path, range } = order;
  const sources = [{ kind: "file", path }] as const;
  const withTrail = { ...options, noteCount: TRAIL_LENGTH };
  try {
    return await runStrategies<CheckOrder, Judgement>(WORKER, sources, order, withTrail);
  } catch (error) {
    if (!(error instanceof StoppedFileError)) throw error;
    const position = lastPosition(error.stop.notes, range);
    if (position === null) throw error;
    const { secret, left, guesses, games } = position;
    const happened = `It was asked for a guess from ${left.min} to ${left.max}. ${error.problem}`;
    const fault = { kind: failureKinds[error.stop.kind], happened, cause: null };
    const notes = [triedUntilFailure(range, games)];
    return guesserReport(range, guesserFailure(fault, secret, guesses), notes);
  }
}
