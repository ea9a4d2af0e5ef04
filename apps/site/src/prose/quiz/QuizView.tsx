import type { Question } from "@halve/core";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { freshSeed } from "../../browser/fresh-seed.ts";
import { seedParameter } from "../../browser/parameters.ts";
import { useLink } from "../../browser/use-link.ts";
import { Demo } from "../../controls/Demo.tsx";
import { Problem } from "../../controls/Problem.tsx";
import { keyOf } from "../../store/keys.ts";
import { useStored } from "../../store/use-stored.ts";
import { QuestionView } from "./QuestionView.tsx";
import "../question.css";
import "./quiz.css";

interface QuestionSet {
  readonly seed: number;
  readonly questions: readonly (Question & { readonly id: number })[];
}

interface Props {
  readonly quiz: string;
  /** The questions that are in the page's HTML. */
  readonly built: QuestionSet;
}

const schema = { parameters: { seed: seedParameter } };

export function QuizView({ quiz, built }: Props): JSX.Element {
  const link = useLink(schema, "quiz");
  const [shown, setShown] = useState(built);
  const [lastSeed, rememberSeed] = useStored(keyOf("quiz", quiz));
  const [isUnloaded, setUnloaded] = useState(false);
  const wanted = link.settings.seed ?? lastSeed ?? built.seed;

  useEffect(() => {
    setUnloaded(false);
    if (wanted === shown.seed) return undefined;
    let isCurrent = true;
    import("./question-bank.ts").then(
      ({ questionsFor }) =>
        isCurrent && setShown({ seed: wanted, questions: questionsFor(quiz, wanted) }),
      () => setUnloaded(true),
    );
    return () => {
      isCurrent = false;
    };
  }, [wanted]);

  const renew = (): void => {
    const seed = freshSeed();
    rememberSeed(seed);
    link.change({ seed });
  };

  return (
    <Demo
      title="Questions"
      anchor="questions"
      class="asks quiz"
      link={link}
      shared={{ seed: shown.seed }}
    >
      <ol>
        {shown.questions.map((question) => {
          const key = keyOf("answer", quiz, shown.seed, question.id);
          return (
            <QuestionView
              key={key.name}
              answerKey={key}
              question={question}
              isReady={link.isReady}
            />
          );
        })}
      </ol>
      <div data-single-press>
        <button type="button" class="small" onClick={renew}>
          New questions
        </button>
      </div>
      {isUnloaded && (
        <Problem text="Those questions could not be loaded. Check your connection and reload." />
      )}
    </Demo>
  );
}
