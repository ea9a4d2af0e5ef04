// The caches of one site, in format 2. Several sites can share an origin, so each name holds a root.
//
//   halve-v2:ROOT#VERSION  One build. Its manifest goes in last, and nothing is served before that.
//   halve-v2:ROOT#visited  What pages have loaded, from any build.
//   halve-v1:ROOT          Format 1, which mixed the two. It is only read, until a build replaces it.
import * as v from "valibot";
import { MANIFEST_PATH, manifestSchema } from "../manifest.ts";

export const buildShelf = (root: string, version: string): string => `halve-v2:${root}#${version}`;
export const visitedShelf = (root: string): string => buildShelf(root, "visited");
const formatOneShelf = (root: string): string => `halve-v1:${root}`;

const listedPaths = v.union([
  v.pipe(
    manifestSchema,
    v.transform(({ files }) => Object.keys(files)),
  ),
  v.pipe(
    v.object({ paths: v.array(v.string()) }),
    v.transform(({ paths }) => paths),
  ),
]);

/** Takes from the first of the shelves that has the address. */
export async function take(url: string, shelves: readonly string[]): Promise<Response | undefined> {
  for (const cacheName of shelves) {
    // A page that cannot reach its storage must still get to the network.
    const found = await caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
    if (found) return found;
  }
  return undefined;
}

export async function addressesOn(shelf: string): Promise<string[]> {
  if (!(await caches.has(shelf))) return [];
  return (await (await caches.open(shelf)).keys()).map(({ url }) => url);
}

/** The shelves of builds, finished or not, newest first. */
export async function buildShelves(root: string): Promise<string[]> {
  const names = await caches.keys().catch(() => []);
  return names
    .filter((name) => name.startsWith(buildShelf(root, "")) && name !== visitedShelf(root))
    .reverse();
}

/** Every shelf that may be served from, the most trusted first. */
export async function openShelves(root: string): Promise<string[]> {
  const finished: string[] = [];
  for (const shelf of await buildShelves(root)) {
    if (await take(root + MANIFEST_PATH, [shelf])) finished.push(shelf);
  }
  return [...finished, visitedShelf(root), formatOneShelf(root)];
}

/** Format 1 let a page of a later build overwrite its own. Such a page names files that are not listed. */
async function isOfOneBuild(root: string, shelf: string, paths: string[]): Promise<boolean> {
  for (const page of paths.filter((path) => path === "" || path.endsWith("/"))) {
    const html = await (await take(root + page, [shelf]))?.text();
    const assets = html?.match(/_astro\/[\w.-]+/g) ?? [];
    if (!assets.every((asset) => paths.includes(asset))) return false;
  }
  return true;
}

export async function isWhole(root: string, shelf: string): Promise<boolean> {
  const manifest = await take(root + MANIFEST_PATH, [shelf]);
  const listed = v.safeParse(listedPaths, await manifest?.json().catch(() => null));
  if (!listed.success) return false;
  const held = new Set(await addressesOn(shelf));
  if (!listed.output.every((path) => held.has(root + path))) return false;
  return shelf !== formatOneShelf(root) || isOfOneBuild(root, shelf, listed.output);
}

/** The saved copy: the newest shelf that holds every file that its own manifest lists. */
export async function wholeShelf(root: string): Promise<string | null> {
  for (const shelf of [...(await buildShelves(root)), formatOneShelf(root)]) {
    if (await isWhole(root, shelf)) return shelf;
  }
  return null;
}
