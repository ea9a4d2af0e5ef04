import { type Fact, factOf, numberAfter } from "../compare.ts";

const LEVEL = /(expert|intermediate|beginner)/;
const PRAISE = /good\s*job|well\s*done|congrat|bingo|nailed|you w[io]n|you did it/;
const FOUND = /(?<!not |n't |yet |already |if you )(?:got|guessed|found) (?:it|the|my)(?! wrong)/;
/** "Guess the correct letter" is no praise, nor is "Is it correct?". */
const CORRECT = /(?<!not |n't |quite |\ba |(?<!is |'s )the )\bcorrect\b(?!\?)/;
/** Not "All right" or "Go right". */
const RIGHT = /(?:^|(?:is|'s|'re|are|was|guessed|it) (?:the )?)right\b(?!\?)/;

export const hint: Fact = (text) => {
  const line = text.toLowerCase();
  if (/too?\s*(?:low|small|early)|guess (?:is|was) lower/.test(line)) return "low";
  if (/too?\s*(?:high|big|large|late)|guess (?:is|was) higher/.test(line)) return "high";
  if (/\bhigher\b/.test(line)) return "low";
  if (/\blower\b(?!\W*case)/.test(line)) return "high";
  return [PRAISE, FOUND, CORRECT, RIGHT].some((words) => words.test(line)) ? "correct" : null;
};

export const invalid = factOf(/invalid|not (?:a )?(?:valid|letter|single)/);
export const count = numberAfter(/^(?!.*(?:lowest|highest|average)).*(?:guesses|tries|attempts)/);
/** One with no label may have been printed by a function that should have returned it. */
export const level: Fact = (line) => (/overall|^\w+$/i.test(line) ? null : factOf(LEVEL)(line));
export const worst: Fact = (line) => {
  const [, rest] = /worst.*?(?:[:=]|\bwas\b|\bis\b)(.*)/i.exec(line) ?? [];
  return rest?.toLowerCase().replace(/[^a-z]/g, "") ?? null;
};

export const average: Fact = (line) => {
  const value = numberAfter(/average/)(line);
  return value && Number(value).toFixed(2);
};

export const summary: readonly Fact[] = [
  numberAfter(/lowest/),
  numberAfter(/highest/),
  average,
  (line) => (/overall/i.test(line) ? factOf(LEVEL)(line) : null),
];

/** Hides what the other checks are about. An average keeps only whether it has one or two decimals. */
export function mask(line: string): string {
  return line
    .replace(/too (low|high)/, "too #")
    .replace(/Expert|Intermediate|Beginner/, "#")
    .replace(/(?<=Guess: )(\S{0,4}|not available)$/, "#")
    .replace(/\d+\.\d\d?$/, "#.#")
    .replace(/-?\d+$/, "#");
}
