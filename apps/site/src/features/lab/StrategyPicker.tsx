import { catalog } from "@halve/core";
import type { JSX } from "preact";
import { YourCellLink } from "../yours/YourCellLink.tsx";
import { yours } from "../yours/yours.ts";

interface Props {
  readonly chosen: readonly string[];
  readonly onChange: (chosen: readonly string[]) => void;
  /** Null if the reader has no strategy to choose. */
  readonly isYoursChosen: boolean | null;
  readonly onChooseYours: (isChosen: boolean) => void;
}

export function StrategyPicker({
  chosen,
  onChange,
  isYoursChosen,
  onChooseYours,
}: Props): JSX.Element {
  const toggle = (toggled: string): void => {
    const ids = catalog.map(({ id }) => id);
    onChange(ids.filter((id) => (id === toggled ? !chosen.includes(id) : chosen.includes(id))));
  };

  return (
    <fieldset class="row picker">
      <legend class="field">Strategies</legend>
      {catalog.map(({ id, name, rule }) => (
        <label key={id} class="check" data-strategy={id} title={rule}>
          <input
            type="checkbox"
            name="strategies"
            value={id}
            checked={chosen.includes(id)}
            onChange={() => toggle(id)}
          />
          <span class="marked">{name}</span>
        </label>
      ))}
      <div class="row">
        <label class="check" data-strategy={yours.id}>
          <input
            type="checkbox"
            checked={isYoursChosen === true}
            disabled={isYoursChosen === null}
            onChange={() => onChooseYours(!isYoursChosen)}
          />
          <span class="marked">{yours.name}</span>
        </label>
        <span class="note">
          <YourCellLink>{isYoursChosen === null ? "Write one" : "Edit it"}</YourCellLink>
        </span>
      </div>
    </fieldset>
  );
}
