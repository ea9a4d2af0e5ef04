import { cellNameIn, type Language, languageNames, languages } from "@halve/judge/language";
import { currentAddress, setAddress } from "../links/address.ts";
import { keyOf } from "../store/keys.ts";
import { read, subscribe, write } from "../store/store.ts";
import { useFromStore } from "../store/use-stored.ts";
import { languageInLink } from "./before-paint.ts";

export const languageKey = keyOf("language");

export function chosenLanguage(): Language {
  const marked = document.documentElement.dataset.language as Language | undefined;
  return read(languageKey) ?? marked ?? "javascript";
}

/** The id of a cell on its page. The two languages' versions of it share one. */
export function cellAnchor(name: string): string {
  return `cell-${cellNameIn("javascript", name)}`;
}

export function chooseLanguage(language: Language): void {
  // Otherwise a reload would follow the link again, and undo the choice.
  const url = new URL(currentAddress());
  if (url.searchParams.has("language")) url.searchParams.set("language", language);
  if ((languageInLink(url) ?? language) !== language) url.hash = "";
  // Otherwise the page would jump to the other language's version of that cell as it appeared.
  if (url.hash.startsWith("#cell-")) url.hash = "";
  setAddress(url.href);
  write(languageKey, language);
}

/** Keeps the page in step with a choice made here, in another tab, or by a link to shared code. */
export function followLanguage(): void {
  subscribe(() => {
    document.documentElement.dataset.language = chosenLanguage();
  });
  addEventListener("hashchange", () => {
    const asked = languageInLink({ search: "", hash: location.hash });
    if (asked !== null) write(languageKey, asked);
  });
}

/** The reader's language. It is null in the built HTML, which holds both. */
export function useLanguage(): Language | null {
  return useFromStore<Language | null>(chosenLanguage, null);
}

export const languageOptions = languages.map((each) => [each, languageNames[each]] as const);
