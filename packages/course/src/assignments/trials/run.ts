import { catalogEntry, simulate, trialsGame } from "@halve/core";
import type { ConsoleProgram, Session } from "@halve/judge/python";
import { type Script, scriptOf, typing } from "../script.ts";

const TURNS_A_TRIAL = 1000;

/** `trials` is the most that the lines ask for. */
export function play(
  program: ConsoleProgram,
  lines: readonly string[],
  trials: number = 200,
): Session {
  return program.play({ seed: 1, turns: TURNS_A_TRIAL * trials }, typing(lines));
}

export function run(program: ConsoleProgram, trials: number): Session {
  return play(program, [String(trials)], trials);
}

export function scriptFor(lines: readonly string[]): Script {
  return scriptOf(trialsGame, { seed: 1 }, lines, (turn) => {
    if (turn.ask.kind !== "simulation" || !trialsGame.resume) return turn;
    const strategies = turn.ask.strategyIds.map((id) => catalogEntry(id).strategy);
    return trialsGame.resume(turn.state, simulate(strategies, turn.ask.job));
  });
}
