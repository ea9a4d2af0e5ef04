import type { Subject } from "@halve/core/check";
import type { Language } from "./language.ts";

/** Something wrong with a learner's code, and its line if that is known. */
export interface Mistake {
  readonly line: number | null;
  readonly message: string;
  /** The cause, where the error itself shows one. */
  readonly advice?: string | null;
}

/** A learner's function, ready to be called. */
export interface Program extends Subject {
  readonly language: Language;
  /** Set if it was taken for being the only function, though it has another name. */
  readonly otherName: string | null;
  /** Set if the code around the function had to be stopped as it loaded. */
  readonly unfinished: Mistake | null;
  /** How many of a strategy's four arguments to pass, where a spare one would be an error. */
  readonly strategyArguments?: number;
  explain(thrown: unknown): Mistake;
  /** Set once a call has had the language's own library do the search. */
  borrowed?(): Mistake | null;
}

/**
 * A language. Starting one may be slow, and is up to its host, which may keep it warm.
 * From then on all is synchronous, so the marking runs beside the code and is written once.
 */
export interface Runtime {
  readonly language: Language;
  /** Runs the source from a clean state, and finds the function that is to be marked. */
  load(source: string, functionName: string): Program | Mistake;
  /** A slip that shows in the text alone. It is told only if the code does not pass. */
  suspect(source: string): Mistake | null;
}

/** "Line 3: x is not defined" */
export function describeMistake({ line, message }: Mistake): string {
  return line === null ? message : `Line ${line}: ${message}`;
}
