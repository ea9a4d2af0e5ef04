import { keyOf } from "../../platform/store/keys.ts";

/** The ids of the exercises that a link set last, written as in the link. */
export const homeworkKey = keyOf("place", "homework");

export function idsIn(list: string | null): string[] {
  const ids = (list ?? "").toLowerCase().split(/[\s,]+/);
  return [...new Set(ids)].filter((id) => id !== "");
}

/** Copied into the ladder's page as text, so it may use nothing from outside. */
export function expectHomework(storageName: string): void {
  const { dataset } = document.documentElement;
  try {
    if (location.search.includes("homework=") || localStorage.getItem(storageName)) {
      dataset.homework = "";
    }
  } catch {
    // Storage is blocked, so no homework was kept.
  }
}
