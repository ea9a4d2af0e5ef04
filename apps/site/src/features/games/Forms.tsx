import { formatCount } from "@halve/core";
import type { JSX } from "preact";
import { ChoiceForm } from "../../ui/controls/ChoiceForm.tsx";
import { EntryForm } from "../../ui/controls/EntryForm.tsx";
import type { Aim } from "../../ui/controls/use-aim.ts";
import type { GameSession } from "./use-session.ts";

interface Props {
  readonly session: GameSession<unknown, unknown>;
}

interface LineProps extends Props {
  readonly action?: string;
  readonly inputMode?: "numeric" | "text";
  readonly aim?: Aim;
}

/** Asks the game's open question with a field. */
export function LineForm({
  session,
  action = "Guess",
  inputMode = "numeric",
  aim,
}: LineProps): JSX.Element {
  return (
    <EntryForm
      draftName={session.key.name}
      label={session.prompt}
      action={action}
      inputMode={inputMode}
      isReady={session.isReady}
      aim={aim}
      onEnter={(line) => line.trim() !== "" && session.play(line)}
    />
  );
}

const yesAndNo = [
  { name: "Yes", line: "y" },
  { name: "No", line: "n" },
];

/** Asks the game's open question with two buttons. */
export function YesNoForm({ session }: Props): JSX.Element {
  return (
    <ChoiceForm
      question={session.prompt}
      choices={yesAndNo}
      hasFavourite
      isReady={session.isReady}
      onChoose={session.play}
    />
  );
}

/** Offers the round that this browser had gone on to, in place of the link's own. */
export function LaterRoundForm({ session }: Props): JSX.Element {
  const { round, laterRound } = session;
  return (
    <ChoiceForm
      question={`This link is for round ${round}.`}
      choices={[
        { name: "Play it again", line: "again" },
        { name: `Go to round ${laterRound}`, line: "later" },
      ]}
      isReady={session.isReady}
      onChoose={(line) => (line === "again" ? session.restart() : session.showLaterRound())}
    />
  );
}

interface SuggestionsProps extends Props {
  readonly numbers: readonly number[];
}

/** A few answers to the open question that need no typing. */
export function Suggestions({ session, numbers }: SuggestionsProps): JSX.Element {
  return (
    <div class="row">
      {numbers.map((number) => (
        <button
          key={number}
          type="button"
          class="small"
          onClick={() => session.play(String(number))}
        >
          {formatCount(number)}
        </button>
      ))}
    </div>
  );
}
