// The caches of one site, in format 2. Several sites can share an origin, so each name holds a root.
//
//   halve-v2:ROOT#VERSION  One build. Its manifest goes in last, and nothing is served before that.
//   halve-v2:ROOT#visited  What pages have loaded, from any build.
import * as v from "valibot";
import { formatOneCache, formatOnePaths, isOfOneBuild } from "../../store/migrations.ts";
import { MANIFEST_PATH, manifestSchema } from "../protocol.ts";

export const buildCache = (root: string, version: string): string => `halve-v2:${root}#${version}`;
export const visitedCache = (root: string): string => buildCache(root, "visited");

/** The response from the first of these caches that has the address. */
export async function lookUp(url: string, names: readonly string[]): Promise<Response | undefined> {
  for (const cacheName of names) {
    // A page that cannot reach its storage must still get to the network.
    const found = await caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
    if (found) return found;
  }
  return undefined;
}

export async function addressesIn(name: string): Promise<string[]> {
  if (!(await caches.has(name))) return [];
  return (await (await caches.open(name)).keys()).map(({ url }) => url);
}

/** The caches of builds, finished or not, newest first. */
export async function buildCaches(root: string): Promise<string[]> {
  const names = await caches.keys().catch(() => []);
  return names
    .filter((name) => name.startsWith(buildCache(root, "")) && name !== visitedCache(root))
    .reverse();
}

/** Every cache that may be served from, the most trusted first. */
export async function servedCaches(root: string): Promise<string[]> {
  const finished: string[] = [];
  for (const name of await buildCaches(root)) {
    if (await lookUp(root + MANIFEST_PATH, [name])) finished.push(name);
  }
  return [...finished, visitedCache(root), formatOneCache(root)];
}

/** Whether a cache holds every file that its own manifest lists. */
export async function isWhole(root: string, name: string): Promise<boolean> {
  const stored = (path: string): Promise<Response | undefined> => lookUp(root + path, [name]);
  const manifest: unknown = await (await stored(MANIFEST_PATH))?.json().catch(() => null);
  const paths = v.is(manifestSchema, manifest)
    ? Object.keys(manifest.files)
    : formatOnePaths(manifest);
  if (paths === null) return false;
  const held = new Set(await addressesIn(name));
  if (!paths.every((path) => held.has(root + path))) return false;
  return name !== formatOneCache(root) || isOfOneBuild(paths, stored);
}

/** The saved copy of the site: the newest cache that is whole. */
export async function savedCache(root: string): Promise<string | null> {
  for (const name of [...(await buildCaches(root)), formatOneCache(root)]) {
    if (await isWhole(root, name)) return name;
  }
  return null;
}
