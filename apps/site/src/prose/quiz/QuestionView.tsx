import { markAnswer, type Question } from "@halve/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EntryForm } from "../../controls/EntryForm.tsx";
import { Options } from "../../controls/Options.tsx";
import type { Key } from "../../store/keys.ts";
import { useStored } from "../../store/use-stored.ts";

interface Props {
  /** Where the answer is stored. */
  readonly answerKey: Key<string>;
  readonly question: Question;
  readonly isReady: boolean;
}

const tones = { right: "correct", wrong: "problem", unread: "problem" } as const;

export function QuestionView({ answerKey, question, isReady }: Props): JSX.Element {
  const [answer, store] = useStored(answerKey);
  const { prompt, choices } = question;
  const [unread, setUnread] = useState<string | null>(null);
  const latest = unread ?? answer;
  const marking = latest === null ? null : markAnswer(question, latest);
  const said = marking?.result === "unread" || choices ? "" : `You said ${answer}. `;

  /** What cannot be read is no answer, and does not replace one. */
  const enter = (line: string): void => {
    if (line.trim() === "") return;
    const isUnread = markAnswer(question, line).result === "unread";
    setUnread(isUnread ? line : null);
    if (!isUnread) store(line);
  };

  return (
    <li>
      {choices ? (
        <Options
          question={prompt}
          options={[...choices.entries()]}
          chosen={Number(answer) - 1}
          onChoose={(index) => store(String(index + 1))}
        />
      ) : (
        <EntryForm
          draftName={answerKey.name}
          label={prompt}
          action="Check"
          inputMode="text"
          isReady={isReady}
          onEnter={enter}
        />
      )}
      <p class="marking" aria-live="polite" data-tone={marking && tones[marking.result]}>
        {marking && said + marking.text}
      </p>
    </li>
  );
}
