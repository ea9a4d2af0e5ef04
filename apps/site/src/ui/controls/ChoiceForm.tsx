import type { JSX, TargetedSubmitEvent } from "preact";

export interface Choice {
  readonly name: string;
  /** What choosing it types into the game. */
  readonly line: string;
}

interface Props {
  readonly question: string;
  readonly choices: readonly Choice[];
  /** True where one choice is the usual one. It is listed first. */
  readonly hasFavourite?: boolean;
  readonly isReady: boolean;
  readonly onChoose: (line: string) => void;
}

/** A question that is answered with one of a few buttons. */
export function ChoiceForm({
  question,
  choices,
  hasFavourite = false,
  isReady,
  onChoose,
}: Props): JSX.Element {
  const send = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (event.submitter instanceof HTMLButtonElement) onChoose(event.submitter.value);
  };

  return (
    <form class="choice-form" data-single-press onSubmit={send}>
      <fieldset disabled={!isReady}>
        <legend>{question}</legend>
        {choices.map(({ name, line }, index) => (
          <button
            key={line}
            type="submit"
            value={line}
            class={hasFavourite && index === 0 ? "primary" : undefined}
          >
            {name}
          </button>
        ))}
      </fieldset>
    </form>
  );
}
