import { formatCount } from "../format.ts";
import type { Rng } from "../rng/rng.ts";
import { bestTotal, par } from "../search/par.ts";
import type { Question, Quiz } from "./question.ts";

function mostSecrets(rng: Rng): Question {
  const guesses = rng.int(8, 11);
  const lastRow = 2 ** (guesses - 1);
  const seats = 2 ** guesses - 1;
  return {
    prompt: `You have ${guesses} guesses and must be sure to win. The range starts at 1. How high can it go?`,
    answer: seats,
    explanation: `The rows have 1 + 2 + 4 + … + ${formatCount(lastRow)} = ${formatCount(seats)} seats, and each seat finds one secret.`,
    slips: {
      [seats + 1]: "That is one too many: the final guess counts.",
      [lastRow]: "That is the last row alone. The rows above it find secrets too.",
    },
  };
}

function parNearPowerOfTwo(rng: Rng): Question {
  const size = 2 ** rng.int(8, 10) + rng.int(-1, 1);
  const rows = par(size);
  return {
    prompt: `What is par for 1 to ${formatCount(size)}?`,
    answer: rows,
    explanation: `${rows - 1} rows have ${formatCount(2 ** (rows - 1) - 1)} seats, which is too few. ${rows} rows have ${formatCount(2 ** rows - 1)}.`,
    slips: {
      [rows - 1]: "Count seats, not bits: with that many guesses some secret has no seat.",
      [rows + 1]: "That many are enough, but so is one fewer.",
    },
  };
}

function cheapestTotal(rng: Rng): Question {
  const size = rng.int(9, 14);
  const answer = Number(bestTotal(size));
  const inRowFour = size - 7;
  return {
    prompt: `You play once for each secret from 1 to ${size}, with one strategy. What is the lowest possible total of guesses?`,
    answer,
    explanation: `Fill the rows from the top: 1 × 1 + 2 × 2 + 4 × 3 + ${inRowFour} × 4 = ${answer}.`,
    slips: {
      [size * par(size)]: "That charges par for every secret, but those in higher rows cost less.",
      [answer - size]: "That leaves out the final guess of each game.",
    },
  };
}

export const whySevenQuestions: Quiz = [
  { id: 0, make: mostSecrets },
  { id: 1, make: parNearPowerOfTwo },
  { id: 2, make: cheapestTotal },
];
