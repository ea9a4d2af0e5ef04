import { asksAgain, type Fact, factOf, numberAfter } from "../compare.ts";

export const refusal = factOf(
  /please|invalid|(?:wrong|bad) input|whole number|must|out of range|try again|not a (?:valid|number)/,
);

export const outcome: Fact = (text) => {
  const line = text.toLowerCase();
  if (/you lost/.test(line)) return "lost";
  // A refusal may use these too.
  if (/sorry|wrong|missed|too far/.test(line))
    return refusal(line) && !revealed(line) ? null : "lost";
  if (/close|almost|nearly/.test(line)) return "close";
  return /exact|(?<!in)correct|(?<!if you )(?:got|guessed) it|you win|bingo|spot on/.test(line)
    ? "exact"
    : null;
};

export const revealed = factOf(/(?:number|secret|answer|\bit)\s*(?:was|is)\W*(\d+)/);
export const earned: Fact = (line) =>
  factOf(/earn\D*(\d+)/)(line) ??
  factOf(/\+(\d+)\s*(?:points|pts)/)(line) ??
  (outcome(line) && (factOf(/(\d+)\s*(?:points|pts)/)(line) ?? factOf(/\+(\d+)/)(line)));
export const total: Fact = (line) =>
  (outcome(line) ? numberAfter(/total/) : numberAfter(/total|score\b/))(line);
export const closingTotal = numberAfter(/bye|you won \d|final/);
export const tooSmall = factOf(/at\s*least|too\s*small/);

export const facts = [outcome, revealed, earned, total, closingTotal, tooSmall, refusal, asksAgain];

/** Hides what the other checks are about. */
export function mask(line: string): string {
  return line.replace(/-?\d+|None/g, "#");
}
