import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Link } from "../../platform/links/use-link.ts";
import type { Experiment } from "../../platform/workers/experiment.ts";
import { surveyCredit } from "../picks/survey.ts";
import { Costs, Distributions, Means, Missing, Settling } from "./Charts.tsx";
import { FiguresTable } from "./FiguresTable.tsx";
import type { LabSettings } from "./settings.ts";
import { Takeaways } from "./Takeaways.tsx";
import { titleOf } from "./text.ts";
import type { LabRun } from "./with-yours.ts";

interface Props {
  readonly experiment: LabRun;
  /** Whether the form has changed since. */
  readonly isStale: boolean;
  readonly link: Link<LabSettings>;
}

function charts(experiment: Experiment): JSX.Element {
  return (
    <>
      <section class="stack">
        <h3>Against the floor</h3>
        <Means {...experiment} />
      </section>
      {experiment.comparison.trials !== null && (
        <section class="stack">
          <h3>How the means settle</h3>
          <Settling {...experiment} />
        </section>
      )}
      <section class="stack">
        <h3>How long games take</h3>
        <Distributions {...experiment} />
      </section>
      <section class="stack">
        <h3>What each secret costs</h3>
        <Costs {...experiment} />
      </section>
    </>
  );
}

export function Results({ experiment, isStale, link }: Props): JSX.Element {
  const { comparison, weighting } = experiment;
  // Large charts are slow to draw, and a run's progress renders this many times a second.
  const drawn = useMemo(() => charts(experiment), [experiment]);
  return (
    <>
      <section class="stack summary">
        {isStale && <p class="stale">From earlier settings</p>}
        <h2>{titleOf(experiment)}</h2>
        <FiguresTable comparison={comparison} />
        {weighting === "survey" && <p class="note">{surveyCredit}</p>}
        {comparison.strategies.map(
          ({ id, name, reason }) =>
            reason && <Missing key={id} name={name} why={`No exact figures. ${reason}`} />,
        )}
        <Takeaways run={experiment} link={link} />
      </section>
      {drawn}
    </>
  );
}
