import type { JSX } from "preact";

interface Props<Value> {
  readonly question: string;
  /** Each value, with the name on its button. */
  readonly options: readonly (readonly [Value, string])[];
  readonly chosen: NoInfer<Value> | null | undefined;
  /** The choice has been made for good. */
  readonly isSettled?: boolean;
  readonly onChoose: (value: Value) => void;
}

/** A few buttons, of which one stays pressed. */
export function Options<Value>(props: Props<Value>): JSX.Element {
  const { question, options, chosen, isSettled, onChoose } = props;
  return (
    <fieldset class="options">
      <legend>{question}</legend>
      {options.map(([value, name]) => (
        <button
          key={name}
          type="button"
          aria-pressed={value === chosen}
          aria-disabled={isSettled && value !== chosen}
          onClick={() => onChoose(value)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
