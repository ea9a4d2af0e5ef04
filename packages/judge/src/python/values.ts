// The JavaScript side of harness/values.py.
import { sizeOf } from "@halve/core";
import { ForeignValue } from "@halve/core/check";
import { WatchedRow } from "./bridge.ts";

function plain(value: unknown, handles: unknown[]): unknown {
  const handleOf = (thing: unknown): number => handles.push(thing) - 1;
  if (typeof value === "function") return { function: handleOf(value) };
  if (value instanceof WatchedRow)
    return { watched: handleOf(value), size: sizeOf(value.row.range) };
  if (Array.isArray(value)) {
    return typeof value[0] === "number" ? value : value.map((row) => plain(row, handles));
  }
  const { int } = value as { readonly int?: unknown };
  return int ? { rng: handleOf(int) } : value;
}

/** An argument as a number or as JSON. What cannot be copied is added to `handles`. */
export function encode(value: unknown, handles: unknown[]): number | string {
  return typeof value === "number" ? value : JSON.stringify(plain(value, handles));
}

/** A result that is no ordinary number, with its type and its `repr`. */
export interface Unusual {
  readonly type: string;
  readonly text: string;
  /** Set if it is a list or a tuple of two numbers. */
  readonly pair: readonly number[] | null;
}

const causes: Readonly<Record<string, string>> = {
  NoneType:
    "It gives no number. Check that every path ends in a return: printing an answer does not return it.",
  bool: "Return a number, not True or False.",
  str: "A string is not a number, even when it is made of digits. Return an int.",
  coroutine: "Return the number itself, with no async or await.",
  generator: "Use return, not yield.",
};

export function decode({ type, text, pair }: Unusual): ForeignValue {
  const speaksForItself = ["NoneType", "bool", "int", "float"].includes(type);
  if (speaksForItself) return new ForeignValue(text, causes[type] ?? null);
  // Such a text holds an address, which would differ from run to run.
  const written = text.startsWith("<") ? `a value of type ${type}` : `the ${type} ${text}`;
  return new ForeignValue(written, causes[type] ?? null, pair);
}
