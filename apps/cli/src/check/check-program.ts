import { availableParallelism } from "node:os";
import {
  endsCheck,
  longestAfter,
  longestAgainstAdversary,
  type Match,
  type MatchOutcome,
  type ProgramReport,
  type ProgramRules,
  planProgramCheck,
  programReport,
  startMatch,
} from "@halve/judge/programs";
import { startProgress } from "@halve/node/terminal";
import pMap from "p-map";
import type { CommandLine } from "./command-line.ts";
import { playProgram } from "./play.ts";

const GAMES_AT_ONCE = Math.min(2 * availableParallelism(), 8);
const PROGRESS_MILLISECONDS = 250;

/**
 * Plays rising secrets, several at a time, and gives their outcomes in that order. A final failure
 * stops the games on larger secrets. Those on smaller ones go on, since one of them may fail too.
 */
export async function playUntilFailure(
  secrets: readonly number[],
  play: (secret: number, signal: AbortSignal) => Promise<MatchOutcome>,
  isFinal: (outcome: MatchOutcome) => boolean,
  concurrency: number,
): Promise<MatchOutcome[]> {
  const games = secrets.map((secret) => ({ secret, stopper: new AbortController() }));
  const stopFrom = (first: number): void => {
    for (const { stopper } of games.slice(first)) stopper.abort();
  };
  try {
    return await pMap(
      games,
      async ({ secret, stopper }, index): Promise<MatchOutcome> => {
        if (stopper.signal.aborted) return { kind: "stopped" };
        const outcome = await play(secret, stopper.signal);
        if (isFinal(outcome)) stopFrom(index + 1);
        return outcome;
      },
      { concurrency },
    );
  } finally {
    // If one game throws, the others must not be left running.
    stopFrom(0);
  }
}

/** Judges a program against par, or finds the smallest secret on which it fails. */
export async function checkProgram(
  command: CommandLine,
  rules: ProgramRules,
  signal: AbortSignal,
): Promise<ProgramReport> {
  const { secrets, hasAdversary } = planProgramCheck(rules);
  const progress = startProgress(secrets.length + (hasAdversary ? 1 : 0), "games");
  let gamesDone = 0;
  // By a timer, so that it keeps moving while a program is silent.
  const timer = setInterval(() => progress.update(gamesDone), PROGRESS_MILLISECONDS);
  const play = async (match: Match, stop: AbortSignal): Promise<MatchOutcome> => {
    const outcome = await playProgram(command, match, stop);
    if (outcome.kind !== "stopped") gamesDone++;
    return outcome;
  };

  try {
    // The adversary goes first. If it finds a failure, only smaller secrets are still of interest.
    const adversary = hasAdversary
      ? await play(startMatch(rules, "adversary", longestAgainstAdversary(rules)), signal)
      : null;
    const bound = adversary?.kind === "failed" ? adversary.failure.secret : Infinity;
    const longest = longestAfter(adversary);
    const outcomes = await playUntilFailure(
      secrets.filter((secret) => secret < bound),
      (secret, stop) => play(startMatch(rules, secret, longest), AbortSignal.any([signal, stop])),
      (outcome) => signal.aborted || endsCheck(rules, outcome),
      GAMES_AT_ONCE,
    );
    signal.throwIfAborted();
    return programReport(rules, adversary, outcomes);
  } finally {
    clearInterval(timer);
    progress.clear();
  }
}
