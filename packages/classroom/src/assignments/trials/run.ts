import { simulate, trialsGame } from "@halve/core";
import { catalogEntry } from "@halve/core/strategies";
import type { ConsoleProgram, Session } from "@halve/judge/python";
import { type Script, scriptOf, typing } from "../script.ts";

const TURNS_A_TRIAL = 1000;
/** A slow program gets this many times the turns for each trial, and as many times fewer trials. */
export const SLOWNESS = 10;

/** For a hundred trials at most. */
export function play(program: ConsoleProgram, lines: readonly string[]): Session {
  return program.play({ seed: 1, turns: 100 * SLOWNESS * TURNS_A_TRIAL }, typing(lines));
}

export function run(program: ConsoleProgram, trials: number, slowness: number = 1): Session {
  const turns = Math.round(TURNS_A_TRIAL * trials * slowness);
  return program.play({ seed: 1, turns }, typing([String(trials)]));
}

export function scriptFor(lines: readonly string[]): Script {
  return scriptOf(trialsGame, { seed: 1 }, lines, (turn) => {
    if (turn.ask.kind !== "simulation" || !trialsGame.resume) return turn;
    const strategies = turn.ask.strategyIds.map((id) => catalogEntry(id).strategy);
    return trialsGame.resume(turn.state, simulate(strategies, turn.ask.job));
  });
}
