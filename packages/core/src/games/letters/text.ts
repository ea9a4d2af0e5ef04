import { type Line, line } from "../game.ts";
import type { Scorecard } from "../scorecard.ts";
import { formatAverage, guessPrompt } from "../text.ts";
import { letterAt } from "./alphabet.ts";
import { levelFor, overallLevel } from "./level.ts";
import type { LettersEvent, LettersRound } from "./types.ts";

export const prompts = { guess: guessPrompt, again: "Would you like to play again? Y/N " } as const;

const feedback = {
  low: "Your guess is too low.",
  high: "Your guess is too high.",
  correct: "Good job, you guessed the correct letter!",
} as const;

export interface Stats {
  readonly title: string;
  readonly rows: readonly { readonly label: string; readonly value: string }[];
}

/**
 * Until the round is won there is no level, and the worst guess would be a clue to the secret.
 */
export function roundStats({ guesses, worst }: LettersRound, isWon: boolean = true): Stats {
  const worstLetter = worst === null ? "not available" : letterAt(worst);
  return {
    title: "MY STATS",
    rows: [
      { label: "Number of Guesses", value: String(guesses) },
      { label: "Level", value: isWon && guesses > 0 ? levelFor(guesses) : "?" },
      { label: "Worst Letter Guess", value: isWon ? worstLetter : "?" },
    ],
  };
}

export function summaryStats(card: Scorecard): Stats {
  return {
    title: "SUMMARY STATS",
    rows: [
      { label: "Lowest Number of Guesses", value: String(card.lowest) },
      { label: "Highest Number of Guesses", value: String(card.highest) },
      { label: "Average Number of Guesses", value: formatAverage(card.totalGuesses, card.rounds) },
      { label: "Overall Level", value: overallLevel(card) },
    ],
  };
}

function statsLines({ title, rows }: Stats): Line[] {
  return [
    line(`---${title}---`, "heading"),
    ...rows.map((row) => line(`${row.label}: ${row.value}`)),
  ];
}

export function describe(event: LettersEvent): readonly Line[] {
  switch (event.kind) {
    case "welcome":
      return [
        line("Welcome to Guessing Game!", "heading"),
        line("This is a simple game where you will have to guess a secret letter."),
        line("After each game you can check under 'MY STATS' to see how you did!"),
      ];
    case "round":
      return [line("I am thinking of a letter between a and z.")];
    case "guess":
      return [line(feedback[event.step.verdict], event.step.verdict)];
    case "invalid":
      return [line("Invalid input", "problem")];
    case "stats":
      return statsLines(roundStats(event.round));
    case "summary":
      return statsLines(summaryStats(event.scorecard));
    case "refused":
      return [line(event.message, "problem")];
  }
}
