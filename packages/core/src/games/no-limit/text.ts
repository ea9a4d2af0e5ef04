import { guessCount } from "../../format.ts";
import type { Step } from "../../search/step.ts";
import { type Line, line } from "../game.ts";
import { describeStep } from "../text.ts";
import { isOpenEnded } from "./secret.ts";
import type { NoLimitEvent } from "./types.ts";

export const requestFromOneUp = "Please enter a whole number, 1 or more.";

/** Like `describeStep`, but names no top until a guess has found one. */
export function describeOpenStep(step: Step): string {
  if (step.verdict !== "low" || !isOpenEnded(step.after)) return describeStep(step);
  return `${step.guess} is too low. Everything from ${step.after.min} up is left.`;
}

export function describe(event: NoLimitEvent): readonly Line[] {
  switch (event.kind) {
    case "round":
      return [line("I'm thinking of a whole number, 1 or more. I won't say how big.", "heading")];
    case "guess":
      return [line(describeOpenStep(event.step), event.step.verdict)];
    case "score":
      return [line(`You took ${guessCount(event.yours)}. Galloping takes ${event.galloping}.`)];
    case "refused":
      return [line(event.message, "problem")];
  }
}
