import { type Comparison, countOf, formatMean } from "@halve/core";
import { useEffect, useRef, useState } from "preact/hooks";
import { freshSeed } from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import type { Experiment } from "../../../platform/workers/experiment.ts";
import { useExperiment } from "../../../platform/workers/use-worker.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { Options } from "../../../ui/controls/Options.tsx";
import { Problem } from "../../../ui/controls/Problem.tsx";
import { Progress } from "../../../ui/controls/Progress.tsx";
import { DataTable } from "../../../ui/figures/DataTable.tsx";
import { Name } from "../../../ui/prose/Words.tsx";
import { Settling } from "../../lab/Charts.tsx";
import { sampleSchema, TRIAL_COUNTS } from "./settings.ts";
import "./race.css";

const DECIMALS = 3;

function Gaps({ strategies }: Comparison): JSX.Element {
  const rows = strategies.map(({ id, exact, sampled }) => {
    const means =
      exact && sampled ? [sampled.mean, exact.mean, Math.abs(sampled.mean - exact.mean)] : [];
    return [<Name key={id} of={id} />, ...means.map((mean) => formatMean(mean, DECIMALS))];
  });
  const columns = ["Mean", "Sample", "Exact", "Gap"];
  return <DataTable caption="Mean guesses" hidesCaption columns={columns} rows={rows} />;
}

/** `initial` is the sample of the usual settings, computed at build time. */
export function Sample({ initial }: { readonly initial: Experiment }): JSX.Element {
  const link = useLink(sampleSchema, "sample");
  const task = useExperiment();
  const [experiment, setExperiment] = useState(initial);
  const againButton = useRef<HTMLButtonElement>(null);
  const { range, strategies, seed } = experiment.comparison;
  const shown = { trials: experiment.comparison.trials ?? 0, seed };

  const { settings, change } = link;

  const stop = (): void => {
    change(shown);
    againButton.current?.focus();
  };

  useEffect(() => {
    if (settings.trials === shown.trials && settings.seed === shown.seed) return task.stop();
    const strategyIds = strategies.map(({ id }) => id);
    task.start({ strategyIds, settings: { range, ...settings } }, setExperiment);
  }, [settings]);

  return (
    <Demo title="Sampling" class="race-sample" link={link}>
      <Options
        question="Trials"
        options={TRIAL_COUNTS}
        chosen={settings.trials}
        onChoose={(trials) => change({ trials })}
      />
      <div class="run">
        <button ref={againButton} type="button" onClick={() => change({ seed: freshSeed() })}>
          New sample
        </button>
        {task.progress !== null && (
          <Progress label="Playing" fraction={task.progress} onStop={stop} />
        )}
        <p role="status" class={task.progress === null ? "note" : "visually-hidden"}>
          Showing {countOf(shown.trials, "trial")}, seed {seed}.
        </p>
      </div>
      <Problem text={task.failure} />
      <Settling {...experiment} />
      <Gaps {...experiment.comparison} />
    </Demo>
  );
}
