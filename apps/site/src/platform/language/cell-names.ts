// Each language's version of a cell has a name of its own, and so its own code and verdict.
import type { Language } from "@halve/judge/language";

const PYTHON_ENDING = /\.py$/;

export function languageOfCell(name: string): Language {
  return PYTHON_ENDING.test(name) ? "python" : "javascript";
}

/** "write-the-search" in Python is "write-the-search.py". Either name may be given. */
export function cellNameIn(language: Language, name: string): string {
  return name.replace(PYTHON_ENDING, "") + (language === "python" ? ".py" : "");
}

/** The two versions share it. */
export function cellAnchor(name: string): string {
  return `cell-${cellNameIn("javascript", name)}`;
}
