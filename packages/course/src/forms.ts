// How learners type an input of their own.

import type { Range } from "@halve/core";
import type { ArrayContract, Case } from "@halve/core/check";
import { readArray, readSortedArray } from "@halve/core/input";
import { accepted, type Result, refused } from "@halve/core/result";
import { type Form, readNumberField } from "@halve/judge";
import type { Items } from "./lists.ts";

export const MOST_ITEMS = 40;
const ROOM = { items: MOST_ITEMS, values: { min: -9_999_999, max: 9_999_999 } };

/** One field of a form. Its refusal starts with its label. */
interface Input<Value> {
  readonly label: string;
  read(text: string): Result<Value>;
}

export function numberInput(label: string, allowed: Range = ROOM.values): Input<number> {
  return { label, read: (text) => readNumberField(label, text, allowed) };
}

export function arrayInput(label: string, readItems = readArray): Input<Items> {
  return {
    label,
    read(text): Result<Items> {
      const parsed = readItems(text, ROOM);
      return parsed.ok ? parsed : refused(`${label}: ${parsed.refusal}`);
    },
  };
}

export function sortedInput(label: string): Input<Items> {
  return arrayInput(label, readSortedArray);
}

type Typed = number | readonly Typed[];

function write(value: Typed): string {
  return typeof value === "number" ? String(value) : `[${value.map(write).join(", ")}]`;
}

interface FormOptions<Values extends Typed[]> {
  readonly inputs: { readonly [Place in keyof Values]: Input<Values[Place]> };
  readonly example: NoInfer<Values>;
  readonly caseOf: NoInfer<(...values: Values) => Case>;
  /** Why these values, each of which could be read, are no input of the exercise. */
  readonly problemOf?: NoInfer<(...values: Values) => string | null>;
  /** What to type for a case. By default its arguments, which suits all but a function. */
  valuesOf?(each: Case): readonly Typed[] | null;
}

function storedArguments({ row, values }: Case): Typed[] | null {
  const items = row.kind === "array" ? row.items : null;
  if (items === null || items.length > ROOM.items) return null;
  const plain = (value: Case["values"][number]): Typed => {
    if (typeof value === "number") return value;
    if (!("kind" in value)) return value.map(plain);
    return value.kind === "part" ? items.slice(value.start, value.start + value.size) : items;
  };
  return values.map(plain);
}

export function formOf<Values extends [Typed, ...Typed[]]>(options: FormOptions<Values>): Form {
  const { caseOf, problemOf, valuesOf = storedArguments } = options;
  const inputs: readonly Input<Typed>[] = options.inputs;
  return {
    example: caseOf(...options.example),
    fieldsOf: (each) =>
      valuesOf(each)?.map((value, at) => ({
        label: inputs[at]?.label ?? "",
        text: write(value),
      })) ?? null,
    read(texts): Result<Case> {
      const typed: Typed[] = [];
      for (const [at, input] of inputs.entries()) {
        const parsed = input.read(texts[at] ?? "");
        if (!parsed.ok) return parsed;
        typed.push(parsed.value);
      }
      const values = typed as Values;
      const problem = problemOf?.(...values);
      return problem ? refused(problem) : accepted(caseOf(...values));
    },
  };
}

export function arrayForm(caseOf: ArrayContract["caseOf"], items: Items, target: number): Form {
  return formOf({
    inputs: [sortedInput("items"), numberInput("target")],
    example: [items, target],
    caseOf,
  });
}

const NUMBERS = { min: -1e15, max: 1e15 };

export const LOW_ABOVE_HIGH = "low cannot be above high.";

/** For a test on a range. The third field is the number at which the test turns. */
export function testForm(
  turn: string,
  caseOf: (range: Range, turnsAt: number) => Case,
  example: [low: number, high: number, turnsAt: number],
): Form {
  return formOf({
    inputs: [numberInput("low", NUMBERS), numberInput("high", NUMBERS), numberInput(turn, NUMBERS)],
    example,
    caseOf: (min, max, turnsAt) => caseOf({ min, max }, turnsAt),
    problemOf: (low, high) => (low > high ? LOW_ABOVE_HIGH : null),
    valuesOf: ({ row }) =>
      row.kind === "test" ? [row.range.min, row.range.max, row.turnsAt] : null,
  });
}
