// `halve check FILE`: the judge's verdict on a strategy, over any range.
import { type GuesserReport, type Range, stepsOf } from "@halve/core";
import { guesserFailure, guesserReport, triedUntilFailure } from "@halve/core/check";
import { accepted, type Result, refused } from "@halve/core/result";
import { type Activity, type Ask, type HaltCause, YOUR_FUNCTION } from "@halve/judge/jobs";
import { explainMistake, FileError } from "@halve/node/files";
import type { CommandJobs } from "@halve/node/jobs";
import { OTHER_FORMS } from "@halve/node/strategies";
import { cellsOfFile } from "../exercises/check-exercise.ts";
import { refuseMisplacedProgram } from "./misplaced-program.ts";

type StrategyRequest = Parameters<CommandJobs["checkStrategy"]>[0];

const failureKinds: Readonly<Record<HaltCause, string>> = {
  timeout: "never-ends",
  exit: "early-exit",
  memory: "memory",
  flood: "flood",
  "uncaught-error": "throws",
};

const isSame = (one: Range, other: Range): boolean =>
  one.min === other.min && one.max === other.max;

/** Follows the turns that a run announces, so that it can be reported wherever it is halted. */
class Trail {
  private readonly range: Range;
  private left: Range;
  private guesses: number[] = [];
  private games = 0;

  constructor(range: Range) {
    this.range = range;
    this.left = range;
  }

  readonly follow = ({ turn }: Activity): void => {
    if (turn === undefined) return;
    this.left = turn.left;
    if (isSame(turn.left, this.range)) [this.games, this.guesses] = [this.games + 1, []];
    else if (turn.lastGuess !== null) this.guesses.push(turn.lastGuess);
  };

  reportHalt(cause: HaltCause, message: string): GuesserReport {
    const { range, left, guesses } = this;
    // Every number that is left would have had the same answers, so the smallest is named.
    const secret = left.min;
    const happened = `It was asked for a guess from ${left.min} to ${left.max}. ${message}`;
    const fault = { kind: failureKinds[cause], happened, cause: null };
    // Exact analysis jumps from interval to interval, so its guesses may not make up a game.
    const isOneGame = isSame(stepsOf(guesses, secret, range).at(-1)?.after ?? range, left);
    const failure = guesserFailure(fault, secret, isOneGame ? guesses : []);
    return guesserReport(range, failure, [triedUntilFailure(range, this.games)]);
  }
}

/** The report, or why the file is no strategy. Code that is halted in a game is run again, to learn where. */
async function judgeFile(
  ask: Ask<CommandJobs>,
  request: StrategyRequest,
): Promise<Result<GuesserReport> | null> {
  let answer = await ask("checkStrategy", request);
  if (answer.kind === "halted" && answer.activity?.subject === YOUR_FUNCTION) {
    const trail = new Trail(request.range);
    const again = { ...request, announcesInputs: true, isMuted: true };
    answer = await ask("checkStrategy", again, { onActivity: trail.follow });
    if (answer.kind === "halted") return accepted(trail.reportHalt(answer.cause, answer.message));
  }
  if (answer.kind === "stopped") return null;
  if (answer.kind !== "done") return refused(answer.message);
  if (answer.result.ok) return answer.result;
  const mistake = answer.result.refusal;
  return refused(explainMistake(mistake) + (mistake.line === null ? `\n${OTHER_FORMS}` : ""));
}

/** Null if it was stopped. A file that is no strategy at all is a `FileError`, and has no verdict. */
export async function checkFile(
  ask: Ask<CommandJobs>,
  path: string,
  range: Range,
  limit: number,
): Promise<GuesserReport | null> {
  const cells = cellsOfFile(path, "strategy");
  const judged = await judgeFile(ask, { ...cells, range, limit });
  if (judged === null) return null;
  if (judged.ok && judged.value.failure?.guesses.length !== 0) return judged.value;

  // It made no guess at all, so it may be meant for something else.
  const solved = await ask("findSolvedExercise", cells);
  if (solved.kind === "done" && solved.result !== null) {
    throw new FileError(
      path,
      "This is a whole search, and not a strategy that makes one guess.\n" +
        `To have it marked, use: halve check --exercise ${solved.result} ${path}`,
    );
  }
  refuseMisplacedProgram(path, judged.ok ? (judged.value.failure?.happened ?? "") : judged.refusal);
  if (judged.ok) return judged.value;
  throw new FileError(path, judged.refusal);
}
