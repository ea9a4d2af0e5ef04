// These two are copied into each page's head as text, so they may use nothing from outside.
import type { Language } from "@halve/judge/language";

/** Shared code is in the language of its cell. The stepper's released links have their own words. */
export function languageInLink({ search, hash }: Pick<URL, "search" | "hash">): Language | null {
  const cell = new URLSearchParams(hash.slice(1)).get("cell");
  if (cell !== null) return cell.endsWith(".py") ? "python" : "javascript";
  const query = new URLSearchParams(search);
  const asked = (query.get("language") ?? query.get("stepper.language"))?.toLowerCase();
  if (asked === "python") return "python";
  return asked === "javascript" || asked === "typescript" ? "javascript" : null;
}

/** Tells the style sheet the language, so that the other is never seen. A link's choice is kept. */
export function markLanguage(asked: Language | null, storageName: string): void {
  const { dataset } = document.documentElement;
  if (asked) dataset.language = asked;
  try {
    if (asked) localStorage.setItem(storageName, JSON.stringify(asked));
    else if (localStorage.getItem(storageName) === '"python"') dataset.language = "python";
  } catch {
    // Storage is blocked, so the choice lasts only for this page.
  }
}
