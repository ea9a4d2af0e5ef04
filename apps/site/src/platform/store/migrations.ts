// All that exists only to open what an earlier release stored. The service worker loads this file
// too, so it reaches no storage itself: its callers pass it a way to read.
import * as v from "valibot";
import { type Key, keyOf } from "./keys.ts";

/**
 * Version 0.1.0 stored one tally for all games. It goes to the first game that is opened with no
 * counts of its own. Gives the changes to write.
 */
export function migrateTally(
  counts: Key<string>,
  read: (key: Key<string>) => string | null,
): [key: Key, value: string | null][] {
  const oldKey = keyOf("tally");
  const old = read(oldKey);
  if (old === null || read(counts) !== null) return [];
  return [
    [oldKey, null],
    [counts, old],
  ];
}

/**
 * Offline format 1 had one cache, for the saved build and for visited pages alike. It is only read,
 * until a whole build replaces it.
 */
export function formatOneCache(root: string): string {
  return `halve-v1:${root}`;
}

/** A manifest of format 1 lists paths, with no hashes. Null for anything else. */
export function formatOnePaths(manifest: unknown): string[] | null {
  return v.is(v.object({ paths: v.array(v.string()) }), manifest) ? manifest.paths : null;
}

/** In format 1, a visit could overwrite a saved page with a later build's, whose assets are not listed. */
export async function isOfOneBuild(
  paths: readonly string[],
  stored: (path: string) => Promise<Response | undefined>,
): Promise<boolean> {
  for (const page of paths.filter((path) => path === "" || path.endsWith("/"))) {
    const html = await (await stored(page))?.text();
    const assets = html?.match(/_astro\/[\w.-]+/g) ?? [];
    if (!assets.every((asset) => paths.includes(asset))) return false;
  }
  return true;
}
