import type { Language } from "@halve/judge/language";

/** Pages hold both languages and show one, so each language has an index of its own. */
export function folderOf(language: Language): string {
  return `pagefind/${language}/`;
}

/** In each folder, the list of the files that hold the index's words. */
export const CHUNK_LIST = "chunks.json";
