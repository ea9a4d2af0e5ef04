// These two are copied into each page's head as text, so they may use nothing from outside.
import type { Language } from "@halve/judge/language";

/** The language that a link asks for. A link to shared code asks for that of its cell. */
export function languageInLink({ search, hash }: Pick<URL, "search" | "hash">): Language | null {
  const cell = new URLSearchParams(hash.slice(1)).get("cell");
  if (cell !== null) return cell.endsWith(".py") ? "python" : "javascript";
  const asked = new URLSearchParams(search).get("language")?.toLowerCase();
  return asked === "javascript" || asked === "python" ? asked : null;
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
