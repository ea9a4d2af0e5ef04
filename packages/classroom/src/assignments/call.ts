import { written } from "@halve/core/check";
import { describeMistake } from "@halve/judge";
import type { ConsoleProgram } from "@halve/judge/python";
import { type Finding, plainFinding } from "./finding.ts";

interface Called {
  readonly call: string;
  readonly value: unknown;
}

/** Calls one of the functions that the last play defined. */
export function call(
  program: ConsoleProgram,
  name: string,
  numbers: readonly number[],
): Called | Finding {
  const text = `${name}(${numbers.join(", ")})`;
  const result = program.call(name, numbers);
  return "message" in result
    ? plainFinding(`${text} failed. ${describeMistake(result)}`)
    : { call: text, value: result.value };
}

export function unexpected({ call, value }: Called, expected: string): Finding {
  return plainFinding(`Expected ${call} to return ${expected}, but it returned ${written(value)}.`);
}
