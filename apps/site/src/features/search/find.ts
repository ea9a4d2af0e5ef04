import type { Language } from "@halve/judge/language";
import { sitePath } from "../../platform/links/address.ts";
import { CHUNK_LIST, folderOf } from "./folder.ts";
import { type FoundPage, type Hit, hitsOf } from "./hits.ts";

/** Pagefind publishes no types for its browser script. These are the parts that are used. */
interface Pagefind {
  createInstance(options: {
    baseUrl: string;
    noWorker: boolean;
    excerptLength: number;
    excerptEllipsis: string;
  }): Index;
}

interface Index {
  search(query: string): Promise<{ results: { data(): Promise<FoundPage> }[] }>;
}

const indexes = new Map<string, Index>();

async function indexIn(folder: string): Promise<Index> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ `${folder}pagefind.js`);
  const options = {
    baseUrl: sitePath("/"),
    noWorker: true,
    excerptLength: 24,
    excerptEllipsis: "…",
  };
  const index = indexes.get(folder) ?? pagefind.createInstance(options);
  indexes.set(folder, index);
  return index;
}

async function fetchOrThrow(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  return response;
}

/** Pagefind takes a part of the index that did not arrive for one without a match. */
async function confirmWhole(folder: string): Promise<void> {
  const chunks: string[] = await (await fetchOrThrow(folder + CHUNK_LIST)).json();
  await Promise.all(chunks.map((chunk) => fetchOrThrow(folder + chunk)));
}

/** Rejects if the index cannot load. */
export async function find(query: string, language: Language): Promise<Hit[]> {
  const folder = sitePath(`/${folderOf(language)}`);
  const { results } = await (await indexIn(folder)).search(query);
  const hits = hitsOf(query, await Promise.all(results.map((result) => result.data())));
  if (hits.length === 0) await confirmWhole(folder);
  return hits;
}
