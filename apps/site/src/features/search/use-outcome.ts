import { useEffect, useState } from "preact/hooks";
import { useLanguage } from "../../platform/language/choice.ts";
import { find } from "./find.ts";
import type { Hit } from "./hits.ts";

/** A pause in typing. */
const PAUSE_MS = 200;

export interface Outcome {
  readonly query: string;
  /** Null if the index could not be loaded. */
  readonly hits: readonly Hit[] | null;
}

/** The last search to have ended, which may be for an earlier query. Null before the first. */
export function useOutcome(query: string): Outcome | null {
  const language = useLanguage();
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  useEffect(() => {
    if (query === "" || language === null) return setOutcome(null);
    let isWanted = true;
    const timer = setTimeout(async () => {
      const hits = await find(query, language).catch(() => null);
      if (isWanted) setOutcome({ query, hits });
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [query, language]);

  return outcome;
}
