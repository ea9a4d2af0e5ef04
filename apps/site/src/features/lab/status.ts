import { yours } from "../yours/yours.ts";
import type { FormReading } from "./read-form.ts";
import { isLongJob } from "./settings.ts";
import { titleOf } from "./text.ts";
import type { LabState } from "./use-lab.ts";
import type { LabRun } from "./with-yours.ts";

function whyWaiting(input: FormReading): string {
  if ("problem" in input) return "Press Run when the settings are ready.";
  if (input.own.code !== null) return "Your strategy runs only when you press Run.";
  return `${isLongJob(input.settings) ? "This is a long run. " : ""}Press Run to start.`;
}

function howItEnded(run: LabRun): string {
  const own = run.comparison.strategies.find(({ id }) => id === yours.id);
  if (!own || own.exact || own.sampled) return `Done. ${titleOf(run)}.`;
  return `${yours.name} has no figures. ${own.reason}`;
}

export function statusOf({ runs: { phase, latest }, input, isStale }: LabState): string {
  if (phase === "running") return "Running.";
  if (phase === "stopped")
    return `Stopped.${latest ? " The earlier results are still below." : ""}`;
  if (latest === null) return whyWaiting(input);
  if (isStale) return "The settings have changed. Press Run for their results.";
  if (phase === "done") return howItEnded(latest.run);
  return "Add trials to see samples settle on the exact figures.";
}
