import { guessCount } from "@halve/core";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStored } from "../../../platform/store/use-stored.ts";
import { entriesIn, handsIn, withEntry } from "./hands.ts";
import { handsKeyOf } from "./settings.ts";

/** For a class too large to call out its counts: a field for each number of guesses. */
export function ShowOfHands({ max }: { readonly max: number }): JSX.Element {
  const [stored, change, isLoaded] = useStored(handsKeyOf(max));
  // It opens to show hands that are counted, but erasing the last must not close it.
  const [hasHadHands, setHadHands] = useState(false);
  useEffect(() => setHadHands((had) => had || stored !== null), [stored]);
  return (
    <details class="hands" open={hasHadHands}>
      <summary>A large class? Count by show of hands</summary>
      <p class="note">
        Ask “Who took 1? Who took 2?”, and type how many hands go up. A longer game than these goes
        in the box above.
      </p>
      <div>
        {entriesIn(stored).map((entry, at) => (
          <label key={at} class="field">
            {guessCount(at + 1)}
            <input
              inputMode="numeric"
              autocomplete="off"
              value={entry}
              disabled={!isLoaded}
              aria-invalid={handsIn(entry) === null}
              onInput={({ currentTarget }) =>
                change((latest) => withEntry(latest, at, currentTarget.value))
              }
            />
          </label>
        ))}
      </div>
    </details>
  );
}
