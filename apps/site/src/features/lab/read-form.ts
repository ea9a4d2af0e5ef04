import type { Weights } from "@halve/core";
import { readSettings } from "../../platform/links/settings.ts";
import { idsIn, type LabSettings, labSchema, linkable, NO_STRATEGY } from "./settings.ts";
import type { Draft } from "./use-draft.ts";
import type { OwnPicks } from "./WeightsPicker.tsx";
import { isSameRange } from "./weighting.ts";

/** All that a run is given. */
export interface LabInput {
  readonly settings: LabSettings;
  /** What the reader brings. None of it goes in a link. */
  readonly own: { readonly code: string | null; readonly weights?: Weights };
}

export type FormReading = LabInput | { readonly problem: string };

const NO_PICKS = "No picks have been read for this range yet. Add or mend them, then press Run.";

/** What the form asks for, split into what a link can carry and what it must not. */
export function readForm(
  draft: Draft,
  yourCode: string | null,
  picks: OwnPicks | null,
): FormReading {
  const code = draft.yours ? yourCode : null;
  const strategies = idsIn(draft.strategies);
  if (strategies.length === 0 && code === null) return { problem: NO_STRATEGY };

  const usesPicks = draft.weights === "own";
  const weights = usesPicks ? "even" : draft.weights;
  // Left blank, the strategies would be read as the usual four, and the job sized by them.
  const linked = { ...draft, weights, strategies: draft.strategies || linkable([]).join() };
  const read = readSettings(labSchema, (name) => linked[name as keyof LabSettings]);
  if (read.problems.length > 0) return { problem: read.problems.join(" ") };

  const settings = { ...read.settings, strategies };
  if (!usesPicks) return { settings, own: { code } };
  if (picks === null || !isSameRange(picks.range, settings)) return { problem: NO_PICKS };
  return { settings, own: { code, weights: picks.weights } };
}

export function isSameInput(one: FormReading, other: FormReading): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
