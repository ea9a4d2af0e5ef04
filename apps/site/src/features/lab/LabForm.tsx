import type { JSX, TargetedSubmitEvent } from "preact";
import { useRef } from "preact/hooks";
import { Problem } from "../../ui/controls/Problem.tsx";
import { Progress } from "../../ui/controls/Progress.tsx";
import { StrategyPicker } from "./StrategyPicker.tsx";
import { idsIn, labSchema } from "./settings.ts";
import { statusOf } from "./status.ts";
import type { LabState } from "./use-lab.ts";
import { WeightsPicker } from "./WeightsPicker.tsx";

const TYPED_FIELDS = ["min", "max", "trials", "seed"] as const;

export function LabForm({ lab }: { readonly lab: LabState }): JSX.Element {
  const { form, runs, problem } = lab;
  const { draft, edit } = form;
  const runButton = useRef<HTMLButtonElement>(null);

  const run = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    lab.run();
  };

  const stop = (): void => {
    runs.stop();
    runButton.current?.focus();
  };

  return (
    <form ref={form.formRef} class="stack" aria-label="Settings" autocomplete="off" onSubmit={run}>
      <StrategyPicker
        chosen={idsIn(draft.strategies)}
        isYoursChosen={lab.hasYours ? draft.yours === true : null}
        onChooseYours={(yours) => edit({ yours })}
        onChange={(ids) => edit({ strategies: ids.join(",") })}
      />
      <div class="fields">
        {TYPED_FIELDS.map((name) => (
          <label key={name} class="field">
            {labSchema.parameters[name].label}
            <input
              name={name}
              value={draft[name]}
              placeholder={labSchema.parameters[name].placeholder}
              onInput={(event) => edit({ [name]: event.currentTarget.value })}
            />
          </label>
        ))}
      </div>
      <WeightsPicker
        draft={draft}
        onChoose={(weights) => edit({ weights })}
        onRead={lab.setPicks}
      />
      <div class="run">
        <button ref={runButton} type="submit" class="primary" disabled={!form.isReady}>
          Run
        </button>
        {runs.progress !== null && (
          <Progress label="Running" fraction={runs.progress} onStop={stop} />
        )}
        <p role="status" class={runs.progress === null ? "note" : "visually-hidden"}>
          {!problem && statusOf(lab)}
        </p>
      </div>
      <Problem text={problem} />
    </form>
  );
}
