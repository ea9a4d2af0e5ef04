import { replay } from "../game.ts";

/** Plays moves, and gives the results in forms that are easy to assert on. */
export function session(game, setup, moves) {
  const { turn, events, transcript } = replay(game, { seed: 1, ...setup }, moves);
  return {
    turn,
    lines: transcript.map((line) => line.text),
    eventsOf: (kind) => events.filter((event) => event.kind === kind),
  };
}
