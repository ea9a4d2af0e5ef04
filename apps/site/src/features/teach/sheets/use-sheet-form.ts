import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { freshSeed } from "../../../platform/links/parameters.ts";
import { namesIn, readSettings } from "../../../platform/links/settings.ts";
import type { Link } from "../../../platform/links/use-link.ts";
import type { SheetSettings } from "./settings.ts";

export interface SheetForm {
  readonly ref: RefObject<HTMLFormElement>;
  readonly problems: readonly string[];
  /** Reads the form into the link. A bad seed is named, and holds back no other setting. */
  apply(): void;
  clearProblems(): void;
  drawSeed(): void;
}

/** A form with no Apply button: the sheets follow it. */
export function useSheetForm<Settings extends SheetSettings>(link: Link<Settings>): SheetForm {
  const { schema, settings } = link;
  const ref = useRef<HTMLFormElement>(null);
  const [problems, setProblems] = useState<readonly string[]>([]);
  const clearProblems = (): void => setProblems([]);

  const apply = (): void => {
    const form = new FormData(ref.current ?? undefined);
    const read = readSettings(schema, (name) => String(form.get(name)));
    const next =
      read.problems.length > 0 ? { ...read.settings, seed: settings.seed } : read.settings;
    setProblems(read.problems);
    if (namesIn(schema).some((name) => next[name] !== settings[name])) link.change(next);
  };

  const drawSeed = (): void => {
    clearProblems();
    link.change({ ...settings, seed: freshSeed() });
  };

  // The form may have been changed before the script loaded.
  useEffect(() => {
    if (link.isReady) apply();
  }, [link.isReady]);

  return { ref, problems, apply, clearProblems, drawSeed };
}
