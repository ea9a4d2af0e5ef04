import { judge } from "@halve/core";
import type { JSX } from "preact";
import type { Input } from "./input.ts";

const WORDS = { low: "too low →", high: "← too high", correct: "✓ found" };

function Items({ array, look }: Pick<Input, "array"> & { readonly look?: number }): JSX.Element {
  return (
    <span class="items" aria-hidden="true">
      {array.map((each, index) => (
        <span key={index} class={index === look ? "read" : undefined}>
          {each}
        </span>
      ))}
      {look !== undefined && array[look] === undefined && <span class="read missing">?</span>}
    </span>
  );
}

/** A copy of the array for each look, with the item that was read picked out. */
export function Looks({
  array,
  target,
  looks,
}: Input & { readonly looks: readonly number[] }): JSX.Element {
  if (looks.length === 0) {
    return (
      <div class="looks">
        <p>
          {array.length > 0 && <Items array={array} />}
          It made no looks.
        </p>
      </div>
    );
  }
  return (
    <ol class="looks" aria-label="Looks">
      {looks.map((look, step) => {
        const item = array[look];
        const tone = item === undefined ? "problem" : judge(item, target);
        return (
          <li key={step} data-tone={tone}>
            <Items array={array} look={look} />
            <span>
              Index {look} holds {item ?? "nothing"}:{" "}
              <span class="marked">{tone === "problem" ? "out of range" : WORDS[tone]}</span>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
