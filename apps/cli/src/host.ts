import type { Game, Turn } from "@halve/core";
import { sourceFor } from "@halve/node/strategies";
import { printLines, rejectProblem, waitForReader, watchForInterrupt } from "@halve/node/terminal";
import { runSimulation } from "./simulation.ts";
import { Prompter } from "./terminal/prompter.ts";

/** Does what a turn asks for, and returns the game's next turn. */
async function respond<Setup, State, Event>(
  game: Game<Setup, State, Event>,
  { state, ask }: Turn<State, Event>,
  prompter: Prompter,
  interrupt: AbortSignal,
): Promise<Turn<State, Event>> {
  if (interrupt.aborted) return game.quit(state);
  if (ask.kind === "line") {
    const line = await prompter.ask(ask.prompt);
    return line === null ? game.quit(state) : game.answer(state, line);
  }
  if (ask.kind === "simulation" && game.resume) {
    const sources = ask.strategyIds.map(sourceFor);
    return game.resume(state, await runSimulation(sources, ask.job, interrupt));
  }
  throw new Error(`The game asked for "${ask.kind}", but cannot take the result.`);
}

/** Plays any of core's games on standard input and output, to its end. */
export async function hostGame<Setup, State, Event>(
  game: Game<Setup, State, Event>,
  setup: Setup,
): Promise<void> {
  const interrupt = watchForInterrupt();
  const prompter = new Prompter(interrupt);
  let turn = game.start(setup);
  for (;;) {
    printLines(turn.events.flatMap((event) => game.describe(event)));
    if (turn.ask.kind === "end") break;
    await waitForReader();
    turn = await respond(game, turn, prompter, interrupt);
  }
  await prompter.close();
  rejectProblem(turn.ask.problem);
}
