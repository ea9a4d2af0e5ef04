import type { Range } from "@halve/core";

interface Props {
  readonly label: string;
  readonly range: Range;
  readonly value: number;
  /** The value in words, where the number alone would mislead. */
  readonly text?: string;
  readonly onChange: (value: number) => void;
}

export function Slider({
  label,
  range,
  value,
  text = String(value),
  onChange,
}: Props): JSX.Element {
  return (
    <label class="field">
      <span>
        {label}:{" "}
        <strong class="marked" data-tone="plain">
          {text}
        </strong>
      </span>
      <input
        type="range"
        min={range.min}
        max={range.max}
        value={value}
        aria-label={label}
        aria-valuetext={text}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
