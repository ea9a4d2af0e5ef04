import type { JSX } from "preact";
import { anchorOf } from "../../platform/links/settings.ts";
import { PythonLoading } from "../../platform/sandbox/python/PythonLoading.tsx";
import type { Experiment } from "../../platform/workers/experiment.ts";
import { useLinkNotice } from "../../ui/controls/LinkNotice.tsx";
import { LabForm } from "./LabForm.tsx";
import { Results } from "./Results.tsx";
import { useLab } from "./use-lab.ts";
import "./lab.css";

/** `untouched` is computed at build time, so only the worker holds the code that analyses. */
export function Lab({ untouched }: { readonly untouched: Experiment }): JSX.Element {
  const lab = useLab(untouched);
  useLinkNotice(lab.link.problems);
  const { latest } = lab.runs;
  return (
    <div id={anchorOf()} class="demo lab">
      <LabForm lab={lab} />
      {lab.runs.progress !== null && <PythonLoading />}
      {latest && <Results experiment={latest.run} isStale={lab.isStale} link={lab.link} />}
    </div>
  );
}
