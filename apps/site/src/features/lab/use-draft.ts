import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { fallbacksOf, namesIn, writeSettings } from "../../platform/links/settings.ts";
import type { Link } from "../../platform/links/use-link.ts";
import { keyOf } from "../../platform/store/keys.ts";
import { useStored } from "../../platform/store/use-stored.ts";
import { type LabSettings, labSchema } from "./settings.ts";

type Texts = Readonly<Record<keyof LabSettings, string>>;

/** The form's fields as they were typed, valid or not. */
export interface Draft extends Texts {
  /** Whether the reader's strategy takes part. */
  readonly yours?: boolean | undefined;
}

export interface Drafting {
  readonly formRef: RefObject<HTMLFormElement>;
  readonly draft: Draft;
  /** False until both the link and the store have been read. */
  readonly isReady: boolean;
  /** `under` are the settings in the address, if those are about to change. */
  edit(changes: Partial<Draft>, under?: LabSettings): void;
}

function queryOf(settings: LabSettings): string {
  return String(writeSettings(labSchema, settings));
}

function draftOf(settings: LabSettings): Draft {
  const textOf = <Name extends keyof LabSettings>(name: Name): string =>
    labSchema.parameters[name].write(settings[name]);
  return Object.fromEntries(namesIn(labSchema).map((name) => [name, textOf(name)])) as Texts;
}

export const untouchedDraft: Draft = draftOf(fallbacksOf(labSchema));

/** What was changed in the built form before the script loaded, if anything. */
function earlyChangesIn(form: FormData): Partial<Draft> | null {
  const changed = namesIn(labSchema)
    .map((name) => [name, form.getAll(name).join(",")] as const)
    .filter(([name, text]) => text !== untouchedDraft[name]);
  return changed.length > 0 ? Object.fromEntries(changed) : null;
}

/** True if a link with settings or an anchor opened this page, and not a reload or Back. */
function isArrivingByLink(): boolean {
  if (import.meta.env.SSR) return false;
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "navigate" && location.search + location.hash !== "";
}

/** What was typed survives a reload, but gives way to a link. */
export function useDraft(link: Link<LabSettings>): Drafting {
  const formRef = useRef<HTMLFormElement>(null);
  const [saved, store, isLoaded] = useStored(keyOf("lab"));
  const [early, setEarly] = useState<Partial<Draft> | null>(null);
  /** It stands when a tab with another link stores its own. */
  const [typedHere, setTypedHere] = useState<(Draft & { query: string }) | null>(null);
  const isReady = link.isReady && isLoaded;
  const query = queryOf(link.settings);
  const [isArriving] = useState(isArrivingByLink);
  const yieldsToLink = isArriving && typedHere === null;
  const isCurrent = saved !== null && !yieldsToLink && (query === "" || query === saved.query);
  const draft = {
    ...(isCurrent ? saved : typedHere?.query === query ? typedHere : draftOf(link.settings)),
    ...early,
  };

  const edit: Drafting["edit"] = (changes, under = link.settings) => {
    if (!isReady) return setEarly({ ...early, ...changes });
    setEarly(null);
    const next = { ...draft, ...changes, query: queryOf(under) };
    setTypedHere(next);
    store(next);
  };

  useLayoutEffect(() => setEarly(earlyChangesIn(new FormData(formRef.current ?? undefined))), []);
  useEffect(() => {
    if (isReady && early !== null) edit(early);
  }, [isReady]);

  return { formRef, draft, isReady, edit };
}
