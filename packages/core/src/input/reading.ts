import { formatCount } from "../format.ts";
import { limits } from "../limits.ts";
import { type Result, refused } from "../result.ts";

export type Refusal = "empty" | "invalid" | "ambiguous" | "too-large" | "too-long";

/** What typed text turned out to be. */
export type Reading<Value> = Result<Value, Refusal>;

const FULL_WIDTH_OFFSET = 0xfee0;

/**
 * Trims and lower-cases typed text, and narrows full-width characters.
 * Unicode's own folding would go too far: it turns ² into 2 and the Kelvin sign into k.
 */
function tidy(text: string): string {
  return text
    .trim()
    .replace(/[\uff01-\uff5e]/g, (wide) =>
      String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
    )
    .replace(/[A-Z]/g, (capital) => capital.toLowerCase())
    .replace(/\s/g, " ");
}

export function isTooLong(text: string): boolean {
  return text.length > limits.lineLength && [...text].length > limits.lineLength;
}

/** The steps that every reader shares, before `interpret` sees the tidied text. */
export function readWith<Value>(
  text: string,
  interpret: (tidied: string) => Reading<Value>,
): Reading<Value> {
  if (isTooLong(text)) return refused("too-long");
  const tidied = tidy(text);
  return tidied === "" ? refused("empty") : interpret(tidied);
}

/** One line on why input was refused. `request` says what to type instead of invalid input. */
export function explainRefusal(
  refusal: Refusal,
  request: string = "Please enter a whole number.",
): string {
  switch (refusal) {
    case "empty":
    case "invalid":
      return request;
    case "ambiguous":
      return "That is ambiguous: the mark could mean thousands or decimals. Use digits only.";
    case "too-large":
      return `A number can be no further from zero than ${formatCount(limits.wholeNumber)}.`;
    case "too-long":
      return `A line can hold at most ${formatCount(limits.lineLength)} characters.`;
  }
}
