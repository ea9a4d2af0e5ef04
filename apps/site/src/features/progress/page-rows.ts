import { type Page, pagesIn } from "../../ui/layout/sections.ts";
import type { ChapterTask } from "./task.ts";
import { tasksOf } from "./tasks-of.ts";

export interface PageSpan {
  section: string;
  /** The numbers of the first and last page to list, counted from 1. */
  first?: number;
  last?: number;
}

interface PageRow {
  readonly page: Page;
  readonly tasks: readonly ChapterTask[];
}

/** Some of a section's pages, each with what it asks of its reader. */
export async function pageRows({ section, first = 1, last }: PageSpan): Promise<PageRow[]> {
  const pages = (await pagesIn(section)).slice(first - 1, last);
  return Promise.all(pages.map(async (page) => ({ page, tasks: await tasksOf(page) })));
}
