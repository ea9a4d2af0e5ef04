import type { Fault } from "@halve/core/check";
import {
  failedMatch,
  floodAfter,
  type Match,
  MOST_UNASKED_LINES,
  type Outcome,
  playedMatch,
  referee,
  secondsAllowed,
} from "@halve/judge";
import { Guesser } from "./guesser.ts";
import { misplacedStrategyProblem } from "./misplaced-program.ts";
import { type CommandLine, startGroup } from "./process-group.ts";
import { interpreterProblem, notStarted, shellScriptProblem } from "./start-problems.ts";

const LINGER_SECONDS = 0.3;
/** The exit code of `env` when it cannot find the interpreter that a `#!` line gives it. */
const NOT_FOUND = 127;

/** A flood begins as some lesser fault, such as one guess too many. Listening on tells them apart. */
async function floodOr(fault: Fault, match: Match, guesser: Guesser): Promise<Fault> {
  guesser.allow(LINGER_SECONDS);
  for (let lines = 0; lines <= MOST_UNASKED_LINES; lines++) {
    if ((await guesser.next()).kind !== "line") return fault;
  }
  return floodAfter(match);
}

/** A crash can have its cause in the program's file, which the referee never sees. */
function explainCrash(crash: Fault, command: CommandLine, mayNotHaveStarted: boolean): Fault {
  const [name] = command;
  const problem = mayNotHaveStarted ? interpreterProblem(name) : null;
  if (problem !== null) throw notStarted(name, problem);
  return { ...crash, cause: shellScriptProblem(command) };
}

async function converse(guesser: Guesser, command: CommandLine, start: Match): Promise<Outcome> {
  const guesses: number[] = [];
  let match = start;
  guesser.allow(secondsAllowed(match));
  while (true) {
    const event = await guesser.next();
    const ruling = referee(match, event);
    if (ruling.kind === "fault") {
      const isNotFound = event.kind === "exit" && event.code === NOT_FOUND && match.guesses === 0;
      const fault =
        ruling.fault.kind === "crash"
          ? explainCrash(ruling.fault, command, isNotFound)
          : await floodOr(ruling.fault, match, guesser);
      const isIdle = fault.kind === "early-exit" && match.guesses === 0;
      const cause = isIdle ? misplacedStrategyProblem(command) : fault.cause;
      return failedMatch(match, { ...fault, cause }, guesses, guesser.stderrTail);
    }
    if (!("match" in ruling)) return playedMatch(match, ruling.kind);
    match = ruling.match;
    if (ruling.kind === "wait") continue;
    guesses.push(ruling.guess);
    guesser.send(ruling.word);
    if (match.isFound) guesser.endInput();
    guesser.allow(secondsAllowed(match));
  }
}

/** Runs the program for one game, and leaves nothing of it running. */
export async function playProgram(
  command: CommandLine,
  match: Match,
  signal: AbortSignal,
): Promise<Outcome> {
  const { range } = match.rules;
  const variables = { HALVE_MIN: `${range.min}`, HALVE_MAX: `${range.max}` };
  const guesser = new Guesser(await startGroup(command, variables), range);
  const stop = (): void => void guesser.stop();
  signal.addEventListener("abort", stop);
  try {
    const outcome = signal.aborted ? null : await converse(guesser, command, match);
    return outcome === null || signal.aborted ? { kind: "stopped" } : outcome;
  } finally {
    signal.removeEventListener("abort", stop);
    await guesser.stop();
  }
}
