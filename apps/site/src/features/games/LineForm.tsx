import { formatCount } from "@halve/core";
import { EntryForm } from "../../ui/controls/EntryForm.tsx";
import type { Aim } from "../../ui/controls/use-aim.ts";
import type { GameSession } from "./use-session.ts";

interface Props {
  readonly session: GameSession;
  readonly action?: string;
  readonly inputMode?: "numeric" | "text";
  readonly aim?: Aim;
  /** A few answers that need no typing. */
  readonly suggestions?: readonly number[];
}

/** Asks the game's open question with a field. */
export function LineForm(props: Props): JSX.Element {
  const { session, action = "Guess", inputMode = "numeric", aim, suggestions } = props;
  return (
    <>
      <EntryForm
        draftName={session.key.name}
        label={session.prompt}
        action={action}
        inputMode={inputMode}
        isReady={session.link.isReady}
        aim={aim}
        onEnter={(line) => line.trim() !== "" && session.play(line)}
      />
      {suggestions && (
        <div class="row">
          {suggestions.map((each) => (
            <button key={each} type="button" class="small" onClick={() => session.play(`${each}`)}>
              {formatCount(each)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
