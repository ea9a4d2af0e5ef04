import type { Game, Turn } from "@halve/core";
import type { Session } from "@halve/judge/python";

/** What should be printed at the start, and then after each line that is typed. A prompt comes last. */
export type Script = readonly (readonly string[])[];

/** Types these lines in turn, whatever is asked, and then leaves. */
export function typing(lines: readonly string[]): () => string | null {
  const waiting = [...lines];
  return () => waiting.shift() ?? null;
}

export function typedIn({ exchanges }: Session): string[] {
  return exchanges.flatMap(({ typed }) => typed ?? []);
}

/** What core's own game prints. `simulate` stands in for a run that it asks for. */
export function scriptOf<Setup, State, Event>(
  game: Game<Setup, State, Event>,
  setup: Setup,
  typed: readonly string[],
  simulate?: (turn: Turn<State, Event>) => Turn<State, Event>,
): Script {
  const linesOf = ({ events, ask }: Turn<State, Event>): string[] => [
    ...events.flatMap(game.describe).map(({ text }) => text),
    ...(ask.kind === "line" ? [ask.prompt] : []),
  ];
  let turn = game.start(setup);
  const script = [linesOf(turn)];
  for (const line of typed) {
    if (turn.ask.kind !== "line") break;
    turn = game.answer(turn.state, line);
    if (turn.ask.kind === "simulation" && simulate) turn = simulate(turn);
    script.push(linesOf(turn));
  }
  return script;
}
