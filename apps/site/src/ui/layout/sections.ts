import { type CollectionEntry, getCollection } from "astro:content";
import { sitePath } from "../../platform/links/address.ts";

export type Page = CollectionEntry<"pages">;

export function sectionIdOf(page: Page): string {
  return page.id.split("/")[0] ?? "";
}

export function pathOf(page: Page): string {
  return sitePath(`/${page.id}/`);
}

/** The pages inside a section, in reading order. */
export async function pagesIn(sectionId: string): Promise<Page[]> {
  const pages = await getCollection("pages", ({ id }: Page) => id.startsWith(`${sectionId}/`));
  return pages.toSorted((first, second) => first.data.order - second.data.order);
}

/** The numbers of the first and last chapter in each part of the course. */
export const parts = {
  why: { first: 1, last: 5 },
  code: { first: 6, last: 9 },
  limits: { first: 10 },
} as const;

const PATH_NAMES = { short: "Short path", side: "Side trip" };

export function pathNameOf({ data }: Page): string | undefined {
  return data.path && PATH_NAMES[data.path];
}

export function isOnShortPath({ data }: Page): boolean {
  return data.path === "short";
}
