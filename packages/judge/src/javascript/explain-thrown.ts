import { isStackOverflow } from "@halve/core/check";
import type { Mistake } from "../runtime.ts";
import { inspect } from "./inspect.ts";
import { placesOf } from "./places.ts";
import { SyntaxMistake } from "./syntax.ts";

export interface Thrown extends Mistake {
  /** The name of the piece of code that the line is in. Null for the one that was being read. */
  readonly piece: string | null;
}

const TOO_DEEP = "The call stack is full. Does a function call itself without end?";

/** With `within`, the line is the innermost one of that piece of code, whatever it called. */
export function explainThrown(thrown: unknown, within?: string): Thrown {
  if (!(thrown instanceof Error)) {
    return { piece: null, line: null, message: `The code threw ${inspect(thrown)}.` };
  }
  const message = isStackOverflow(thrown) ? TOO_DEEP : thrown.message;
  if (thrown instanceof SyntaxMistake) return { piece: null, line: thrown.line, message };
  const place = placesOf(thrown).find(({ piece }) => within === undefined || piece === within);
  return { piece: null, line: null, ...place, message };
}
