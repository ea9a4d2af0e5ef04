import { formatCount } from "@halve/core";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { EntryForm } from "../controls/EntryForm.tsx";
import { Options } from "../controls/Options.tsx";
import { Bars } from "../figures/Bars.tsx";
import { keyOf } from "../store/keys.ts";
import { useStored } from "../store/use-stored.ts";
import { readPrediction } from "./prediction.ts";
import "./question.css";
import "./predict.css";

interface Props {
  /** Unique on the site. The prediction is stored under it. */
  readonly id: string;
  readonly question: string;
  /** The true number, or with `choices` the index of the true one. */
  readonly truth: number;
  readonly choices?: readonly string[];
  /** The explanation, hidden until the reader has predicted. */
  readonly children?: ComponentChildren;
}

function written(value: number): string {
  return Number.isInteger(value) ? formatCount(value) : String(Number(value.toFixed(2)));
}

function Outcome({
  truth,
  choices,
  prediction,
}: Props & { readonly prediction: number }): JSX.Element {
  if (choices) {
    const isRight = prediction === truth;
    return (
      <p class="marked" data-tone={isRight ? "correct" : "plain"}>
        {isRight ? "You called it" : "In fact"}: {choices[truth]}
      </p>
    );
  }
  const rows = [
    {
      id: "prediction",
      name: "You said",
      value: Math.max(0, prediction),
      text: written(prediction),
    },
    { id: "truth", name: "The truth", value: truth, text: written(truth) },
  ];
  return <Bars caption="Your prediction against the truth" rows={rows} />;
}

/** Asks the reader to commit to an answer, and only then shows the truth beside it. */
export function Predict(props: Props): JSX.Element {
  const { id, question, choices, children } = props;
  const [line, store] = useStored(keyOf("prediction", id));
  const [isReady, setReady] = useState(false);
  useEffect(() => setReady(true), []);
  const [problem, setProblem] = useState<string | null>(null);
  const stored = readPrediction(line ?? "");
  const prediction = "value" in stored ? stored.value : null;

  const outcome = useRef<HTMLDivElement>(null);

  /** The first prediction stands, since any later one is made with the truth in view. */
  const commit = (made: string): void => store((first) => first ?? made);
  const enter = (typed: string): void => {
    const reading = readPrediction(typed);
    setProblem("problem" in reading ? reading.problem : null);
    if ("problem" in reading) return;
    commit(typed);
    // The form is about to go, and would take the focus with it.
    outcome.current?.focus({ preventScroll: true });
  };

  return (
    <div id={`predict-${id}`} class="demo asks predict">
      <div>
        <p class="eyebrow">Predict</p>
        {choices && (
          <Options
            question={question}
            options={[...choices.entries()]}
            chosen={prediction}
            isSettled={prediction !== null}
            onChoose={(index) => commit(String(index))}
          />
        )}
        {!choices && prediction !== null && <p class="asked">{question}</p>}
        {!choices && prediction === null && (
          <EntryForm
            draftName={`prediction:${id}`}
            label={question}
            action="Reveal"
            inputMode={Number.isInteger(props.truth) ? "numeric" : "text"}
            isReady={isReady}
            onEnter={enter}
          />
        )}
        <div ref={outcome} class="outcome" tabIndex={-1} aria-live="polite">
          {prediction === null && problem && <p class="problem">{problem}</p>}
          {prediction !== null && <Outcome {...props} prediction={prediction} />}
          <div class="explanation" hidden={prediction === null}>
            {children}
          </div>
        </div>
      </div>
    </div>
  );
}
