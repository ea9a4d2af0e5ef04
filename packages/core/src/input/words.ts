import { accepted, refused } from "../result.ts";
import { type Reading, readWith } from "./reading.ts";

/** One letter from a to z, in lower case. */
export function readLetter(text: string): Reading<string> {
  return readWith(text, (tidied) =>
    /^[a-z]$/.test(tidied) ? accepted(tidied) : refused("invalid"),
  );
}

/** One of a few fixed words, each of which stands for a value. */
export function readChoice<Value>(
  text: string,
  choices: Readonly<Record<string, Value>>,
): Reading<Value> {
  return readWith(text, (word) =>
    Object.hasOwn(choices, word) ? accepted(choices[word] as Value) : refused("invalid"),
  );
}

export function readYesNo(text: string): Reading<boolean> {
  return readChoice(text, { y: true, yes: true, n: false, no: false });
}
