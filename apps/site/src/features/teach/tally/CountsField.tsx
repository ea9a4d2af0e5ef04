import { countOf, formatMean, guessCount, type Summary } from "@halve/core";
import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { setAside } from "../../../platform/store/aside.ts";
import { read, write } from "../../../platform/store/store.ts";
import { useFromStore, useStored } from "../../../platform/store/use-stored.ts";
import { UndoButton } from "../../../ui/controls/UndoButton.tsx";
import type { StoredField } from "../../../ui/controls/use-stored-field.ts";
import { ColumnChooser } from "../../picks/ColumnChooser.tsx";
import { replacesAll } from "../../picks/replaces-all.ts";
import {
  type Counts,
  entriesIn,
  games,
  handsIn,
  keysOf,
  problemWithHands,
  readCounts,
  withEntry,
} from "./counts.ts";

/** For a class too large to call out its counts: a field for each number of guesses. */
function ShowOfHands({ max }: { readonly max: number }): JSX.Element {
  const [stored, change, isLoaded] = useStored(keysOf(max).hands);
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

interface Props {
  readonly max: number;
  readonly field: StoredField<HTMLTextAreaElement>;
  readonly summary: Summary | null;
  readonly counts: Counts;
  readonly hands: string | null;
}

function gamesWithCounts(): typeof games {
  return games.filter(([max]) => (read(keysOf(max).counts) ?? read(keysOf(max).hands)) !== null);
}

function describeEmpty(otherGames: typeof games): string {
  if (otherGames.length === 0) return "No counts yet. What you enter stays in this browser.";
  return `No counts for this game. See ${otherGames.map(([, name]) => `“${name}”`).join(" or ")}.`;
}

function describeClass(summary: Summary): string {
  const { mean, best, worst } = summary;
  return `${countOf(summary.games, "game")}: mean ${formatMean(mean, 2)}, fewest ${best}, most ${worst}.`;
}

/** Where the counts are typed, and what was made of them. */
export function CountsField({ max, field, summary, counts, hands }: Props): JSX.Element {
  const statusId = useId();
  const keys = keysOf(max);
  const cleared = [keys.counts, keys.column, keys.hands] as const;
  const otherGames = useFromStore(gamesWithCounts, []).filter(([size]) => size !== max);
  const { preview, description } = counts;
  const problems = counts.problems.concat(problemWithHands(hands) ?? []);
  const type = (): void => {
    field.onInput();
    if (!readCounts(field.ref.current?.value ?? "").asksForColumn) write(keys.column, null);
  };
  return (
    <div class="stack">
      <label class="field">
        Guess counts, one for each game
        <textarea
          {...field}
          rows={3}
          placeholder="7 5 9 6 …"
          spellcheck={false}
          autocomplete="off"
          aria-describedby={statusId}
          aria-invalid={counts.problems.length > 0}
          onBeforeInput={(event) => replacesAll(event.currentTarget) && write(keys.column, null)}
          onInput={type}
        />
      </label>
      <ShowOfHands max={max} />
      <div class="outcome row">
        <div id={statusId} role="status">
          {summary && <p>{describeClass(summary)}</p>}
          {!summary && problems.length === 0 && <p>{describeEmpty(otherGames)}</p>}
          {description && <p class="note">Read {description}.</p>}
          {problems.map((problem, index) => (
            <p key={index} class="problem">
              {problem}
            </p>
          ))}
        </div>
        <div class="clearing">
          <button type="button" class="plain" onClick={() => setAside(cleared)}>
            Clear
          </button>
          <UndoButton of={cleared} action="Clear" />
        </div>
      </div>
      {counts.asksForColumn && (
        <ColumnChooser
          what="guess counts"
          preview={preview}
          onChoose={(column) => write(keys.column, column)}
        />
      )}
    </div>
  );
}
