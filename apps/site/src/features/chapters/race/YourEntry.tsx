import type { JSX } from "preact";
import { PythonLoading } from "../../../platform/sandbox/python/PythonLoading.tsx";
import { Problem } from "../../../ui/controls/Problem.tsx";
import { YourCellLink } from "../../yours/YourCellLink.tsx";
import { describeRecord } from "./lanes.ts";
import type { Entry } from "./use-entry.ts";
import "./race.css";

function statusOf({ games, isShared, isRunning, isStale }: Entry): string {
  if (isRunning) return "Playing every secret…";
  const whose = isShared ? "The" : "Your";
  if (isStale) return `${whose} code has changed. Press the button to race the new one.`;
  return games === null ? "" : describeRecord(games);
}

/** Where the reader enters their own strategy in the race. */
export function YourEntry({ entry }: { readonly entry: Entry }): JSX.Element {
  const { hasCode, isShared, isRunning, problem } = entry;
  const invitation = isShared ? "Race the shared strategy" : "Race my strategy";
  return (
    <div class="race-entry">
      <div class="row">
        <button
          type="button"
          class="small"
          disabled={!hasCode}
          onClick={isRunning ? entry.stop : entry.enter}
        >
          {isRunning ? "Stop" : invitation}
        </button>
        <span class="note">
          {isShared ? (
            "It came from a link, and is in the first cell."
          ) : (
            <YourCellLink>{hasCode ? "Edit it" : "Write one"}</YourCellLink>
          )}
        </span>
      </div>
      <p class="note" aria-live="polite">
        {statusOf(entry)}
      </p>
      {isRunning && <PythonLoading />}
      <Problem text={problem} />
    </div>
  );
}
