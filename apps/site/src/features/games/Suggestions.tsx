import { formatCount } from "@halve/core";
import type { JSX } from "preact";
import type { Session } from "./use-session.ts";

interface Props {
  readonly session: Session<unknown, unknown>;
  readonly numbers: readonly number[];
}

/** A few answers to the open question that need no typing. */
export function Suggestions({ session, numbers }: Props): JSX.Element {
  return (
    <div class="row">
      {numbers.map((number) => (
        <button
          key={number}
          type="button"
          class="small"
          onClick={() => session.play(String(number))}
        >
          {formatCount(number)}
        </button>
      ))}
    </div>
  );
}
