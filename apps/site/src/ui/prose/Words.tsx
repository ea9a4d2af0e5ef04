import type { Verdict } from "@halve/core";
import { catalogEntry } from "@halve/core/strategies";
import type { ComponentChildren } from "preact";

/** A strategy's name, in the colour that it has in every figure. */
export function Name({ of }: { readonly of: string }): JSX.Element {
  return (
    <span class="marked" data-strategy={of}>
      {catalogEntry(of).name}
    </span>
  );
}

interface AnswerProps {
  readonly is: Verdict;
  readonly children?: ComponentChildren;
}

/** Words in the colour of an answer. */
export function Answer({ is, children }: AnswerProps): JSX.Element {
  return (
    <span class="marked" data-tone={is}>
      {children}
    </span>
  );
}
