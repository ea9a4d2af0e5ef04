import { useEffect, useState } from "preact/hooks";
import { type Link, useLink } from "../../platform/links/use-link.ts";
import type { Experiment } from "../../platform/workers/experiment.ts";
import { useYourCode } from "../yours/use-your-code.ts";
import { type FormReading, isSameInput, readForm } from "./read-form.ts";
import { isLongJob, type LabSettings, labSchema } from "./settings.ts";
import { type Drafting, useDraft } from "./use-draft.ts";
import { type Runs, useRuns } from "./use-runs.ts";
import type { OwnPicks } from "./WeightsPicker.tsx";

export interface LabState {
  readonly link: Link<LabSettings>;
  readonly form: Drafting;
  readonly runs: Runs;
  readonly hasYours: boolean;
  /** What the form asks for now. */
  readonly input: FormReading;
  /** Whether the results came from other input than that. */
  readonly isStale: boolean;
  readonly problem: string | null;
  setPicks(picks: OwnPicks | null): void;
  run(): void;
}

export function useLab(untouched: Experiment): LabState {
  const link = useLink(labSchema);
  const form = useDraft(link);
  const runs = useRuns(untouched);
  const code = useYourCode();
  /** Undefined until they have been read. */
  const [picks, setPicks] = useState<OwnPicks | null>();
  const [refusal, setRefusal] = useState<string | null>(null);
  const [hasOpened, setOpened] = useState(false);
  const input = readForm(form.draft, code, picks ?? null);
  const isStale = runs.latest !== null && !isSameInput(runs.latest.input, input);

  const run = (): void => {
    setOpened(true);
    setRefusal("problem" in input ? input.problem : null);
    if ("problem" in input) return;
    const started = runs.start(input);
    link.change(started);
    form.edit({}, started);
  };

  // As the page opens it runs what the form says, unless that is long or is the reader's code.
  const isFormRead = form.isReady && (form.draft.weights !== "own" || picks !== undefined);
  useEffect(() => {
    if (!isFormRead || hasOpened) return;
    setOpened(true);
    if (!isStale) return;
    if ("problem" in input || input.own.code !== null || isLongJob(input.settings)) runs.wait();
    else runs.start(input, link.settings.seed);
  }, [isFormRead]);

  // Picks may be read just after Run was refused for want of them.
  const problem = ("problem" in input ? refusal : null) ?? runs.failure;
  return { link, form, runs, hasYours: code !== null, input, isStale, problem, setPicks, run };
}
