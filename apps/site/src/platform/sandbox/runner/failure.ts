import type { Mistake } from "@halve/judge";

/** Ends a request with a message for the reader. */
export class CodeFailure extends Error implements Mistake {
  readonly line: number | null;

  constructor({ line, message }: Mistake) {
    super(message);
    this.line = line;
  }
}
