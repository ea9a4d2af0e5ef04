import { countOf, formatCount, guessCount } from "../../format.ts";
import { type Line, line } from "../../games/game.ts";
import { bestPossible } from "../../search/par.ts";
import { sizeOf } from "../../search/range.ts";
import { judge, type Verdict } from "../../search/step.ts";
import { listSteps } from "../bugs.ts";
import type { GuesserFailure, GuesserReport } from "./report.ts";

const DECIMALS = 3;

type AnswerWords = Readonly<Record<Verdict, string>>;

const usualWords: AnswerWords = { low: "too low", high: "too high", correct: "correct" };

function failureLines(
  { secret, guesses, omitted, message }: GuesserFailure,
  words: AnswerWords,
): Line[] {
  const steps = guesses.map((guess) => `${guess} (${words[judge(guess, secret)]})`);
  const more = omitted ? `, and ${formatCount(omitted)} more` : "";
  return [
    line(`Wrong. The smallest secret found to fail is ${secret}.`, "problem"),
    line(`Guesses so far: ${listSteps(steps)}${more}.`),
    line(message),
  ];
}

function rounded(value: number | null): number {
  return Number(value?.toFixed(DECIMALS));
}

function verdictLine({ verdict, par, sample, cutOff }: GuesserReport): Line {
  if (cutOff > 0) {
    return line(
      "Over par: it was so slow that it was cut off before it found the secret.",
      "heading",
    );
  }
  const found = sample ? "in the games tried, it found the secret" : "it found each secret";
  return verdict === "within-par"
    ? line(`Within par: ${found} in at most ${guessCount(par)}.`, "correct")
    : line(`Over par: ${found}, but at times slowly.`, "heading");
}

function figuresText({ range, par, mean, worst, sample, cutOff }: GuesserReport): string {
  if (cutOff > 0) return `Mean unknown. Worst at least ${worst} (par is ${par}).`;
  const best = rounded(bestPossible(sizeOf(range)).mean);
  if (!sample) {
    return `Mean ${rounded(mean)} (the best possible is ${best}). Worst ${worst} (par is ${par}).`;
  }
  const margin = sample.margin === null ? "" : ` ± ${rounded(sample.margin)}`;
  const estimate = `Sampled mean ${rounded(mean)}${margin}`;
  const floor =
    rounded(mean) < best
      ? `a sample can fall below ${best}, but no true mean can`
      : `the best possible is ${best}`;
  const games = countOf(sample.games, "game");
  return `${estimate}, from ${games} (${floor}). Worst seen ${worst} (par is ${par}).`;
}

/** The verdict comes first. `words` are the answers as the guesser heard them. */
export function describeGuesserReport(
  report: GuesserReport,
  words: AnswerWords = usualWords,
): Line[] {
  if (report.failure) return failureLines(report.failure, words);
  return [
    verdictLine(report),
    line(figuresText(report)),
    ...report.notes.map((note) => line(note)),
  ];
}
