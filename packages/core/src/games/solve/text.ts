import { countOf, guessCount } from "../../format.ts";
import type { Step, Verdict } from "../../search/step.ts";
import { type Line, line } from "../game.ts";
import { againPrompt, describeLeft, formatAverage } from "../text.ts";
import type { Contradiction, SolveEvent } from "./types.ts";

export const prompts = {
  contradiction: "Take back your last answer? ",
  again: againPrompt,
} as const;

/** "Higher" speaks of the secret, so it means that the guess was too low. */
export const answerWords: Readonly<Record<string, Verdict | "undo">> = {
  higher: "low",
  h: "low",
  "too low": "low",
  lower: "high",
  l: "high",
  "too high": "high",
  correct: "correct",
  c: "correct",
  yes: "correct",
  y: "correct",
  undo: "undo",
  u: "undo",
};

export const requestAnswer = "Please answer higher, lower, correct or undo.";
export const nothingToUndo = "There is no answer to take back yet.";

export function answerPrompt(guess: number): string {
  return `Is it ${guess}? `;
}

/** The person's answer in their own terms: "higher than 50". */
export function describeClaim({ guess, verdict }: Step): string {
  if (verdict === "correct") return `exactly ${guess}`;
  return `${verdict === "low" ? "higher" : "lower"} than ${guess}`;
}

function describeContradiction({ last, earlier, range }: Contradiction): string {
  const clash =
    earlier === null
      ? `we agreed on a number from ${range.min} to ${range.max}`
      : `earlier you said ${describeClaim(earlier)}`;
  return `That is a contradiction: you said ${describeClaim(last)}, but ${clash}.`;
}

export function describe(event: SolveEvent): readonly Line[] {
  switch (event.kind) {
    case "round": {
      const { range, strategyName } = event;
      return [
        line(
          `Think of a number from ${range.min} to ${range.max}. ${strategyName} will guess it.`,
          "heading",
        ),
        line("Say if yours is higher (h), lower (l) or correct (c), or undo (u) an answer."),
      ];
    }
    case "narrowed":
      return [line(describeLeft(event.step.after), event.step.verdict)];
    case "undone":
      return [
        line(`You took back "${describeClaim(event.step)}". ${describeLeft(event.step.before)}`),
      ];
    case "found":
      return [
        line(`Your number is ${event.secret}. That took ${guessCount(event.guesses)}.`, "correct"),
      ];
    case "contradiction":
      return [line(describeContradiction(event), "problem")];
    case "summary": {
      const { rounds, totalGuesses } = event.scorecard;
      const average = formatAverage(totalGuesses, rounds);
      return [line(`I found ${countOf(rounds, "number")}, at ${average} guesses on average.`)];
    }
    case "refused":
      return [line(event.message, "problem")];
  }
}
