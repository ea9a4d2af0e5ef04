import { addAbortSignal } from "node:stream";
import type { Game, Turn } from "@halve/core";
import { sourceFor } from "@halve/node/strategies";
import {
  printLines,
  rejectProblem,
  UsageError,
  waitForReader,
  watchForInterrupt,
} from "@halve/node/terminal";
import { runSimulation } from "./simulation.ts";
import { linesOf } from "./terminal/lines.ts";

async function* standardInput(interrupt: AbortSignal): AsyncGenerator<string, void> {
  try {
    yield* addAbortSignal(interrupt, process.stdin.setEncoding("utf8"));
  } catch (error) {
    if (interrupt.aborted) return;
    throw new UsageError(`The input could not be read (${(error as Error).message}).`);
  }
}

/** Plays any of core's games on standard input and output, to its end. */
export async function hostGame<Setup, State, Event>(
  game: Game<Setup, State, Event>,
  setup: Setup,
): Promise<void> {
  const interrupt = watchForInterrupt();
  const lines = linesOf(standardInput(interrupt));

  /** Does what a turn asks for, and returns the game's next turn. */
  const respond = async ({ state, ask }: Turn<State, Event>): Promise<Turn<State, Event>> => {
    if (interrupt.aborted) return game.quit(state);
    if (ask.kind === "simulation" && game.resume) {
      const sources = ask.strategyIds.map(sourceFor);
      return game.resume(state, await runSimulation(sources, ask.job, interrupt));
    }
    if (ask.kind !== "line") throw new Error(`The game cannot take the result of "${ask.kind}".`);
    process.stdout.write(ask.prompt);
    const next = await lines.next();
    if (next.done || interrupt.aborted) {
      process.stdout.write("\n");
      return game.quit(state);
    }
    // A terminal shows what is typed. Echoing piped lines makes both read the same.
    if (!process.stdin.isTTY) process.stdout.write(`${next.value}\n`);
    return game.answer(state, next.value);
  };

  let turn = game.start(setup);
  for (;;) {
    printLines(turn.events.flatMap((event) => game.describe(event)));
    if (turn.ask.kind === "end") break;
    await waitForReader();
    turn = await respond(turn);
  }
  // An open input would keep the process alive.
  await lines.return();
  rejectProblem(turn.ask.problem);
}
