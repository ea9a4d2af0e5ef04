import { createRng, type Range, sizeOf } from "@halve/core";

const GUESSES_PER_BATCH = 300_000;
const FEWEST_GAMES = 16;

/**
 * The secrets of one batch: every secret equally often where they fit, else evenly spread.
 * They are shuffled, or the processor would predict each game from the one before.
 */
export function batchSecrets(range: Range, guessesPerGame: number, seed: number): number[] {
  const size = sizeOf(range);
  const wanted = Math.max(FEWEST_GAMES, Math.floor(GUESSES_PER_BATCH / guessesPerGame));
  const games = wanted < size ? wanted : wanted - (wanted % size);
  const rng = createRng(seed, "order");
  const secrets: number[] = [];
  for (let game = 0; game < games; game++) {
    const secret = range.min + Math.floor(((game + 0.5) * size) / games);
    const place = rng.int(0, game);
    secrets.push(secrets[place] ?? secret);
    secrets[place] = secret;
  }
  return secrets;
}
