import type { CellCode } from "@halve/judge/jobs";

/** A cell as its page's author wrote it. */
export interface CellSpec extends CellCode {
  /** The id of the course's exercise that marks it. */
  readonly exercise?: string | undefined;
  /** The page has the same cell in the other language. */
  readonly hasTwin?: boolean;
}
