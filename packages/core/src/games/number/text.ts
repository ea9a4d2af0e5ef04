import { countOf, formatCount, guessCount } from "../../format.ts";
import { contains, sizeOf } from "../../search/range.ts";
import { binary } from "../../strategies/binary.ts";
import { type Line, line } from "../game.ts";
import {
  againPrompt,
  describeStep,
  formatAverage,
  guessPrompt,
  type Label,
  thinkingOfNumber,
} from "../text.ts";
import type { Review, ReviewedStep } from "./review.ts";
import type { NumberEvent } from "./types.ts";

export const prompts = { guess: guessPrompt, again: againPrompt } as const;

export function describeScore({ steps, par }: Review): string {
  const gap = steps.length - par;
  const standing = gap === 0 ? "exactly" : `${Math.abs(gap)} ${gap < 0 ? "under" : "over"}`;
  return `You took ${guessCount(steps.length)}, ${standing} par (${par}).`;
}

export function describeGain({ verdict, ruledOut, before }: ReviewedStep): string {
  const size = formatCount(sizeOf(before));
  if (verdict !== "correct") return `ruled out ${formatCount(ruledOut)} of ${size}`;
  return ruledOut === 0 ? "was the only one left" : `found it among ${size}`;
}

/** What was wrong with a guess, or null if no other guess was better. */
export function describeMistake(step: ReviewedStep, label: Label = String): string | null {
  const { guess, before, isMistake } = step;
  if (!isMistake) return null;
  if (!contains(before, guess)) return "It was already ruled out.";
  return `${label(binary(before.min, before.max))} does better on average.`;
}

function reviewLine(step: ReviewedStep, index: number): Line {
  const gain = `${String(index + 1).padStart(3)}. ${step.guess} ${describeGain(step)}.`;
  const mistake = describeMistake(step);
  return mistake === null ? line(gain) : line(`${gain} Mistake: ${mistake}`, "problem");
}

export function describe(event: NumberEvent): readonly Line[] {
  switch (event.kind) {
    case "round":
      return [
        line(thinkingOfNumber(event.range), "heading"),
        line(`Par is ${event.par}: that many guesses are always enough.`),
      ];
    case "guess":
      return [line(describeStep(event.step), event.step.verdict)];
    case "review":
      return [line(describeScore(event.review), "heading"), ...event.review.steps.map(reviewLine)];
    case "confession":
      return [
        line(
          "I never had a secret. Each answer kept the larger side, so par is the best you can do.",
        ),
      ];
    case "summary": {
      const { rounds, totalGuesses } = event.scorecard;
      const average = formatAverage(totalGuesses, rounds);
      return [line(`You played ${countOf(rounds, "round")}, at ${average} guesses on average.`)];
    }
    case "refused":
      return [line(event.message, "problem")];
  }
}
