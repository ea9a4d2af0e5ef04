import { availableParallelism } from "node:os";
import {
  endsCheck,
  longestAfter,
  longestAgainstAdversary,
  type Match,
  type MatchOutcome,
  type ProgramReport,
  planProgramCheck,
  programReport,
  type Rules,
  startMatch,
} from "@halve/judge/programs";
import { startProgress } from "@halve/node/terminal";
import pMap from "p-map";
import type { CommandLine } from "./command-line.ts";
import { playProgram } from "./play.ts";
import { endGroupsWithThisProcess } from "./process-group.ts";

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

/** Judges a program against par, or finds the smallest secret on which it fails. Null if aborted. */
export async function checkProgram(
  command: CommandLine,
  rules: Rules,
  signal: AbortSignal,
  onProgress: (gamesDone: number) => void = () => {},
): Promise<ProgramReport | null> {
  const plan = planProgramCheck(rules);
  let gamesDone = 0;
  const play = async (match: Match, stop: AbortSignal): Promise<MatchOutcome> => {
    const outcome = await playProgram(command, match, stop);
    if (outcome.kind !== "stopped") onProgress(++gamesDone);
    return outcome;
  };

  // The adversary goes first. If it finds a failure, only smaller secrets are still of interest.
  const adversary = plan.hasAdversary
    ? await play(startMatch(rules, "adversary", longestAgainstAdversary(rules)), signal)
    : null;
  const bound = adversary?.kind === "failed" ? adversary.failure.secret : Number.POSITIVE_INFINITY;
  const secrets = plan.secrets.filter((secret) => secret < bound);
  const longest = longestAfter(adversary);
  const outcomes = await playUntilFailure(
    secrets,
    (secret, stop) => play(startMatch(rules, secret, longest), AbortSignal.any([signal, stop])),
    (outcome) => signal.aborted || endsCheck(rules, outcome),
    GAMES_AT_ONCE,
  );
  return signal.aborted ? null : programReport(rules, adversary, outcomes);
}

/** `checkProgram` with progress on stderr, which keeps moving while a program is silent. */
export async function runProgramCheck(
  command: CommandLine,
  rules: Rules,
  signal: AbortSignal,
): Promise<ProgramReport | null> {
  endGroupsWithThisProcess();
  const progress = startProgress(planProgramCheck(rules).games, "games");
  let gamesDone = 0;
  const timer = setInterval(() => progress.update(gamesDone), PROGRESS_MILLISECONDS);
  try {
    return await checkProgram(command, rules, signal, (count) => {
      gamesDone = count;
    });
  } finally {
    clearInterval(timer);
    progress.clear();
  }
}
