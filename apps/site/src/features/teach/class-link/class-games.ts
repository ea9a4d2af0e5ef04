import { alphabet, binary, lettersGame, numberGame, trace } from "@halve/core";
import { letterAt } from "@halve/core/games";

export type ClassGame = "number" | "letters";

export interface Secret {
  readonly text: string;
  /** The guesses that Binary needs for it. */
  readonly cost: number;
}

/** The first round's secret, asked of the same engine that the students' pages run. */
export function secretOf(game: ClassGame, seed: number): Secret {
  if (game === "letters") {
    const { secret } = lettersGame.start({ seed }).state.round;
    return { text: letterAt(secret), cost: trace(binary, secret, alphabet).steps.length };
  }
  // Only the adversary plays without a secret.
  const secret = numberGame.start({ seed }).state.secret as number;
  return { text: String(secret), cost: trace(binary, secret).steps.length };
}
