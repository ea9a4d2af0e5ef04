import type { Field } from "@halve/judge";
import type { JSX, TargetedSubmitEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Problem } from "../../../ui/controls/Problem.tsx";

export interface InputFormProps {
  readonly problem: string | undefined;
  /** The input that was last watched, which outlasts a run that has no replay. */
  readonly watched: readonly string[];
  readonly isBusy: boolean;
  onWatch(texts: readonly string[]): void;
}

/** Where the reader types an input of their own. Until then it follows the one that is on show. */
export function InputForm(
  props: InputFormProps & { readonly fields: readonly Field[] },
): JSX.Element {
  const { fields, problem, isBusy, watched, onWatch } = props;
  const [isReady, setReady] = useState(false);
  useEffect(() => setReady(true), []);

  const send = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (!isBusy) onWatch([...new FormData(event.currentTarget).values()].map(String));
  };

  return (
    <form onSubmit={send}>
      <p class="eyebrow">Try your own input</p>
      {fields.map(({ label, text }, at) => (
        <label key={label} class="field">
          {label}
          <input
            name={label}
            defaultValue={watched[at] ?? text}
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck={false}
          />
        </label>
      ))}
      <button type="submit" disabled={!isReady} aria-disabled={isBusy}>
        {isBusy ? "Running…" : "Watch"}
      </button>
      <Problem text={problem} />
    </form>
  );
}
