import type { Range, Weights } from "@halve/core";
import type { JSX } from "preact";
import { rangeParameters } from "../../platform/links/parameters.ts";
import { readSettings } from "../../platform/links/settings.ts";
import { keyOf } from "../../platform/store/keys.ts";
import { PicksInput } from "../picks/PicksInput.tsx";
import type { Draft } from "./use-draft.ts";
import { weightingNames } from "./weighting.ts";

/** The reader's picks, and the range that they were read for. */
export interface OwnPicks {
  readonly weights: Weights;
  readonly range: Range;
}

interface Props {
  readonly draft: Draft;
  readonly onChoose: (weighting: string) => void;
  readonly onRead: (picks: OwnPicks | null) => void;
}

function rangeIn(draft: Draft): Range {
  const schema = { parameters: rangeParameters() };
  return readSettings<Range>(schema, (name) => draft[name as keyof Range]).settings;
}

export function WeightsPicker({ draft, onChoose, onRead }: Props): JSX.Element {
  const range = rangeIn(draft);
  return (
    <>
      <fieldset class="row picker">
        <legend class="field">Weights</legend>
        {Object.entries(weightingNames).map(([weighting, name]) => (
          <label key={weighting} class="check">
            <input
              type="radio"
              name="weights"
              value={weighting}
              checked={draft.weights === weighting}
              onChange={() => onChoose(weighting)}
            />
            {name}
          </label>
        ))}
      </fieldset>
      {draft.weights === "own" && (
        <PicksInput
          keys={[keyOf("lab-picks"), keyOf("lab-picks", "column")]}
          range={range}
          onRead={(picks) => onRead(picks && { weights: picks.weights, range })}
        />
      )}
    </>
  );
}
