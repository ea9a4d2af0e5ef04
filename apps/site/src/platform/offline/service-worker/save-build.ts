import { MANIFEST_PATH, type Manifest } from "../manifest.ts";
import { DownloadError, download } from "./download.ts";
import {
  addressesOn,
  buildShelf,
  buildShelves,
  isWhole,
  openShelves,
  take,
  visitedShelf,
} from "./shelves.ts";

const AT_ONCE = 6;

export interface Host {
  readonly root: string;
  /** How long it may send nothing before a download is given up. */
  readonly stallMs: number;
}

async function hashOf(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

/** Runs a few tasks at a time. After a failure it starts no more, and lets the rest end first. */
async function inLanes<Item>(items: Item[], task: (item: Item) => Promise<void>): Promise<void> {
  const waiting = items.values();
  const errors: unknown[] = [];
  const lane = async (): Promise<void> => {
    for (const item of waiting) {
      if (errors.length > 0) return;
      await task(item).catch((error: unknown) => errors.push(error));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  if (errors.length > 0) throw errors[0];
}

async function dropAll(shelves: readonly string[], spared: readonly string[]): Promise<void> {
  for (const shelf of shelves) {
    if (!spared.includes(shelf)) await caches.delete(shelf);
  }
}

/** A tab that is still open on an old build may yet load its editor, so that stays for one more. */
async function keepOldAssets(root: string, old: string[], { files }: Manifest): Promise<void> {
  const visited = await caches.open(visitedShelf(root));
  for (const url of (await Promise.all(old.map(addressesOn))).flat()) {
    const path = url.slice(root.length);
    if (!path.startsWith("_astro/") || path in files) continue;
    const asset = await take(url, old);
    if (asset) await visited.put(url, asset);
  }
}

/**
 * Fills a shelf of the build's own, and only then drops the others. If it throws, all that was
 * served is as it was, and the next try goes on from the files that this one got.
 */
export async function saveBuild(
  { root, stallMs }: Host,
  manifest: Manifest,
  onProgress: (fraction: number) => void,
): Promise<void> {
  const shelf = buildShelf(root, manifest.version);
  const served = await openShelves(root);
  await dropAll(await buildShelves(root), [shelf, ...served]);
  const cache = await caches.open(shelf);

  const verifiedCopy = async (url: string, hash: string): Promise<Response> => {
    const held = await take(url, served);
    if (held && !held.redirected && (await hashOf(held)) === hash) return held;
    const fetched = await download(url, stallMs);
    if ((await hashOf(fetched)) !== hash) throw new DownloadError("mismatch");
    return fetched;
  };

  const files = Object.entries(manifest.files);
  let done = 0;
  onProgress(0);
  await inLanes(files, async ([path, hash]) => {
    const url = root + path;
    if (!(await take(url, [shelf]))) await cache.put(url, await verifiedCopy(url, hash));
    onProgress(++done / files.length);
  }).catch(async (error: unknown) => {
    // A storage that is full gets its room back. After any other failure, the next try goes on.
    if (!(error instanceof DownloadError || served.includes(shelf))) await caches.delete(shelf);
    throw error;
  });

  await cache.put(root + MANIFEST_PATH, new Response(JSON.stringify(manifest)));
  if (!(await isWhole(root, shelf))) throw new Error("The cache was deleted while it was filled.");
  await caches.delete(visitedShelf(root));
  await keepOldAssets(root, served, manifest).catch(() => {});
  await dropAll(served, [shelf, visitedShelf(root)]);
}
